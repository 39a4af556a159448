//! What the first release printed, which no later one may change by a byte.
//!
//! Each row of `released/outputs.tsv` gives an input (a `gen` command, or a file beside the table), a command, and the
//! length and hash of its output. The table was written by that release, and is never to be rewritten.

use std::collections::HashMap;
use std::path::Path;

use assert_cmd::Command;

/// `compare --json` may gain rows, so its record stops where these closing bytes began.
const END_OF_ARRAY: &[u8] = b"\n]\n";

fn printed(command: &str, input: &[u8]) -> Vec<u8> {
    let mut wayfront = Command::new(env!("CARGO_BIN_EXE_wayfront"));
    wayfront.args(command.split(' ')).write_stdin(input).assert().success().get_output().stdout.clone()
}

fn fnv1a(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn solve_trace_compare_and_gen_print_what_they_were_released_printing() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let mut inputs = HashMap::from([("-", Vec::new())]);
    for row in include_str!("released/outputs.tsv").lines().skip(1) {
        let [source, command, length, hash] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let input = inputs.entry(source).or_insert_with(|| match source.starts_with("gen ") {
            true => printed(source, b""),
            false => std::fs::read(folder.join(source)).unwrap(),
        });
        let (mut output, length) = (printed(command, input), length.parse().unwrap());
        if command.starts_with("compare") {
            let rest = output.split_off(length);
            assert!(rest == END_OF_ARRAY || rest.starts_with(b",\n") && rest.ends_with(END_OF_ARRAY), "{row}");
        }
        assert_eq!((output.len(), format!("{:016x}", fnv1a(&output)).as_str()), (length, hash), "{row}");
    }
}
