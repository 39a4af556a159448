//! The quick way through lines of two or three short whole numbers, which are nearly all of a large edge list.

use std::ops::Range;
use std::thread;

use crate::map::graph::ListedEdge;

/// How many bytes a thread reads at a time. A second thread is not worth starting for less than the least.
const LEAST_SHARE: usize = 1 << 18;
const MOST_SHARE: usize = 1 << 21;
/// No plain line is longer than this.
const LONGEST_LINE: usize = 32;

/// The nodes and the weights that a draft has met the like of. An edge within them needs no further check.
pub(super) struct Routine {
    pub nodes: Range<i64>,
    pub largest: u64,
}

impl Routine {
    /// Adds up to `most` routine edges from the first lines of `bytes`, and says how many bytes those lines take.
    ///
    /// A second thread reads ahead, and its work is wasted if this one stops short. So it is given no more than has
    /// been read already.
    pub(super) fn read(&self, bytes: &[u8], width: usize, most: usize, edges: &mut Vec<ListedEdge>) -> usize {
        let limit = edges.len().saturating_add(most);
        let mut length = self.read_alone(bytes, LEAST_SHARE, width, limit, edges);
        // The edges that the second thread is reading, and those that it read in the round before.
        let (mut ahead, mut behind) = (Vec::new(), Vec::new());
        while length >= LEAST_SHARE {
            let (rest, share) = (&bytes[length..], length.min(MOST_SHARE));
            // This thread reads half as much, since it also has to store what the other has read.
            let mut next_line = rest.iter().skip(share / 2).take(LONGEST_LINE);
            let Some(line_end) = next_line.position(|&byte| byte == b'\n') else { break };
            let middle = share / 2 + line_end + 1;
            let (own_length, ahead_length) = thread::scope(|scope| {
                let read_ahead = || self.read_alone(&rest[middle..], share, width, usize::MAX, &mut ahead);
                let helper = thread::Builder::new().spawn_scoped(scope, read_ahead);
                edges.append(&mut behind);
                let own_length = self.read_alone(rest, middle, width, limit, edges);
                (own_length, helper.ok().and_then(|helper| helper.join().ok()))
            });
            length += own_length;
            match ahead_length {
                Some(ahead_length) if own_length == middle && edges.len() + ahead.len() <= limit => {
                    std::mem::swap(&mut ahead, &mut behind);
                    length += ahead_length;
                }
                _ => break,
            }
        }
        edges.append(&mut behind);
        length + self.read_alone(&bytes[length..], usize::MAX, width, limit, edges)
    }

    /// Reads the lines that begin before the byte `end`, until `edges` has `limit` of them.
    fn read_alone(&self, bytes: &[u8], end: usize, width: usize, limit: usize, edges: &mut Vec<ListedEdge>) -> usize {
        // The loop is compiled once for each width, and so is unrolled.
        if width == 3 {
            self.read_lines::<3>(bytes, end, limit, edges)
        } else {
            self.read_lines::<2>(bytes, end, limit, edges)
        }
    }

    fn read_lines<const WIDTH: usize>(
        &self,
        bytes: &[u8],
        end: usize,
        limit: usize,
        edges: &mut Vec<ListedEdge>,
    ) -> usize {
        // On its own stack, a thread writes to no line of the cache that the other thread reads.
        let (mut own, nodes, largest) = (std::mem::take(edges), self.nodes.clone(), self.largest);
        let mut at = 0;
        while at < end
            && own.len() < limit
            && let Some(([from, to, cost], length)) = plain_numbers(&bytes[at..], WIDTH)
            && nodes.contains(&from) & nodes.contains(&to) & (cost.unsigned_abs() <= largest)
        {
            own.push(ListedEdge { from: from as u32, to: to as u32, cost });
            at += length + 1;
            // This is the second half of a CRLF, or a blank line.
            if bytes.get(at) == Some(&b'\n') {
                at += 1;
            }
        }
        *edges = own;
        at
    }
}

/// The `width` numbers that are all of the line that `bytes` open with, and the line's length. A missing weight is 1.
#[inline(always)]
pub(super) fn plain_numbers(bytes: &[u8], width: usize) -> Option<([i64; 3], usize)> {
    let (mut numbers, mut at) = ([0, 0, 1], 0);
    for (count, number) in (1..=width).zip(&mut numbers) {
        let is_negative = count == 3 && *bytes.get(at)? == b'-';
        let (size, digits) = leading_digits(bytes.get(at + usize::from(is_negative)..)?)?;
        *number = if is_negative { -size } else { size };
        at += usize::from(is_negative) + digits + 1;
        let is_parted = if count < width { bytes[at - 1] == b' ' } else { matches!(bytes[at - 1], b'\n' | b'\r') };
        if !is_parted {
            return None;
        }
    }
    Some((numbers, at - 1))
}

/// The number of up to seven digits that `bytes` open with, and its length. All eight bytes are taken at once, since a
/// branch on each digit could not be predicted.
#[inline(always)]
fn leading_digits(bytes: &[u8]) -> Option<(i64, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(*bytes.first_chunk()?) ^ (EACH * u64::from(b'0'));
    let others = (((values & (EACH * 0x7f)) + EACH * (0x80 - 10)) | values) & (EACH * 0x80);
    let digits = Some(others.trailing_zeros() as usize / 8).filter(|digits| (1..8).contains(digits))?;
    // Neighbours are added up in twos, fours and eights.
    let ones = values << (64 - 8 * digits);
    let twos = (ones.wrapping_mul(10) + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100) + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    Some((((fours & 0xffff) * 10_000 + (fours >> 32)) as i64, digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_threads_read_what_one_does_wherever_the_routine_ends() {
        let routine = Routine { nodes: 1..1_000_000, largest: 9 };
        for (line_end, odd_line, most) in [
            ("\n", 0, 250_000),
            ("\r\n", 0, usize::MAX),
            ("\r", 0, 99_999),
            ("\n", 30_000, 299_999),
            ("\n", 45_000, 299_999),
        ] {
            let line = |node: i64| format!("{node} 7 {}{line_end}", if node == odd_line { 10 } else { node % 19 - 9 });
            let text: String = (1..300_000).map(line).collect();
            let (mut one, mut two) = (Vec::new(), Vec::new());
            let length = routine.read_alone(text.as_bytes(), usize::MAX, 3, most, &mut one);
            assert_eq!(routine.read(text.as_bytes(), 3, most, &mut two), length);
            assert!(one == two && length > LEAST_SHARE);
        }
    }
}
