//! Real files of every form, damaged a little at a time.

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::map::samples::{random_layers, random_map, seeded};
use crate::map::{Dice, Map, ReadError, builtin};
use crate::rules::Problem;
use crate::search::{Optimum, Wanted};

const MOVING_AI: &str = "type octile\nheight 3\nwidth 4\nmap\n..@.\n.T..\nG..S\n";

fn files() -> Vec<Vec<u8>> {
    let texts = [
        "2\n2 3 3\nY.T\nT..\n3 3 4\n.E.\nPY#\n.R.\n",
        "Sample Input\n2 3\n.1X\n2..\n2 2\n..\nX9\nSample Output\nGod please help our poor hero.\nFINISH\n",
        "样例输入\n```\n２ ３\n。１Ｘ\n…\n```\n",
        "title: Own\nmv: 6\nterrain: M 4 marsh\nY.M.\nTM..\n",
        "start: 1,0\ngoal: 0,2\n.,1,.\n.,X,.\n",
        "\"2\",\"2\",\n\".\",\"3\",\n\"X\",\".\",\n",
        "0 1 0\n0 0 0\n1 1 0\n",
        "legend: numbers -1=wall\nmoves: octile\n10\t200\n-1\t3\n",
        "grid = [[1, 20], [3, -1]]\n",
        "char maze[3][5] = {\"S.#.\", \"..#.\", \"...G\"};\n",
        "int g[2][2] = {\n 0, 1,\n 0, 0 };\nint d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n",
        "{\"grid\": [[0,0],[1,0]], \"start\": [0,1]}",
        ",0,1\n0,1,inf\n1,2,3\n",
        "3 4\n1 1\n3 4\n#..#\n....\n.##.\n",
        "%%%%%\n%P .%\n%%%%%\n",
        "墙路路\n路路墙\n",
        "P2\n3 2\n255\n255 0 255\n255 255 255\n",
        "version 1\n0\ta.map\t4\t3\t0\t0\t3\t2\t3.82842712\n",
        "edges: undirected\n2\n3 2 1 3\n1 2 1.5\n2 3 2\n2 1\n0 1\n",
        "edges: directed\nstart: 家\n家 学校 2\n学校 桥 -1\n",
        "edges: directed\ntimes = [[2,1,1],[2,3,1],[3,4,1]], n = 4, k = 2",
        "edges: matrix\n3\n0 1 inf\n2 0 -1\n0 4 0\n",
        "c roads\np sp 3 2\na 1 2 7\na 2 3 1\n",
        "legend: 0=floor 1=wall\nblocks: floors\nfuel: 9\n1\n2 2 3 20\n0 1 1\n0 0 1\n1 0 0\n1 1 0\n0 0 0\n",
        MOVING_AI,
    ];
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_fn(4, 3, |x, y| [if x == y { 0 } else { 255 }].into())
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    let utf_16 = format!("\u{feff}{}", texts[2]).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let encoded = [png.into_inner(), utf_16, encoding_rs::GBK.encode(texts[2]).0.into_owned()];
    let small = builtin::ALL.iter().map(|builtin| builtin.text).filter(|text| text.len() < 500);
    texts.into_iter().chain(small).map(Vec::from).chain(encoded).collect()
}

fn read(bytes: &[u8]) -> Result<MapFile, ReadError> {
    MapFile::proposed_by(
        &|options| MapFile::read_beside(bytes, options, &|_| Ok(MOVING_AI.into())),
        &ReadOptions::default(),
    )
}

fn damage(bytes: &mut Vec<u8>, other: &[u8], dice: &mut Dice) {
    let (at, from) = (dice.below(bytes.len() + 1), dice.below(other.len()));
    let until = bytes.len().min(at + dice.pick(&[1, 1, 2, 12]));
    let mut lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    match dice.below(6) {
        0 => bytes.truncate(at),
        1 => _ = bytes.drain(at..until),
        2 => _ = bytes.splice(at..until, [dice.pick(b"0129 \n\r,.-#XY[]\"\xff\0")]),
        3 => _ = bytes.splice(at..at, other[from..].iter().copied().take(1 + dice.below(20))),
        _ if lines.is_empty() => {}
        kind => {
            let line = dice.below(lines.len());
            let moved = if kind == 4 { lines.remove(line) } else { lines[line] };
            lines.insert(dice.below(lines.len() + 1), moved);
            *bytes = lines.concat();
        }
    }
}

#[test]
fn a_damaged_file_gives_a_harmless_report_or_maps_that_solve_and_survive_saving() {
    let files = files();
    files.iter().for_each(|file| assert_eq!(read(file).err(), None, "{}", String::from_utf8_lossy(file)));
    let answers = |file: &MapFile| -> Vec<_> {
        let answer = |map: &Arc<Map>| {
            let problem = Arc::new(Problem::forward(map));
            let optimum = Optimum::new(&problem);
            // The nodes of a graph may be written in another order.
            (optimum.range(), problem.grid().map(|_| optimum.answer(Wanted::Route)))
        };
        file.cases().iter().map(|map| (map.world().size_in_words(), answer(map))).collect()
    };
    for seed in 0..20_000 {
        let dice = &mut Dice::new(seed);
        let mut bytes = files[seed as usize % files.len()].clone();
        (0..=dice.below(3)).for_each(|_| damage(&mut bytes, &files[dice.below(files.len())], dice));
        let shown = String::from_utf8_lossy(&bytes);
        match read(&bytes) {
            Err(error) => assert!(!error.report("f").contains(|c: char| c.is_control() && c != '\n'), "{shown:?}"),
            Ok(file) => {
                let saved = MapFile::read(file.to_string()).unwrap_or_else(|error| panic!("{shown:?}\n{file}{error}"));
                assert_eq!(answers(&saved), answers(&file), "{shown:?}\n{file}");
            }
        }
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n", "\r", " ", " ", ",", "1", "2", "2 2", "1 2 3", "0", "-", "99999999999999999999", ".", "..", "Y", "X", "T", "…", "。", "：",
    ":", "//", "```", "title: ", "mv: ", "goal: ", "terrain: ", "M", "Output", "输入", "type octile", "height", "width", "map", "\u{1b}", "\u{feff}", "\t", "word",
    "[", "]", "{", "\"", "#", "legend: numbers", "0,1,2",
];

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_bytes_give_a_map_or_a_harmless_report(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        match MapFile::read(bytes) {
            Ok(file) => prop_assert!(!file.cases().is_empty()),
            Err(error) => prop_assert!(!error.report("f").contains(|c: char| c.is_control() && c != '\n')),
        }
    }

    #[test]
    fn whatever_is_read_survives_saving(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..14)) {
        match MapFile::read(pieces.concat()) {
            Ok(file) => prop_assert_eq!(gist(&MapFile::read(file.to_string()).unwrap()), gist(&file)),
            Err(error) => prop_assert!(error.report("f").contains("f: ")),
        }
    }

    #[test]
    fn writing_then_reading_gives_the_same_map(seed: u64) {
        let file = MapFile::of([if seed % 8 == 0 { random_layers(seed / 8, 4) } else { random_map(seed, 5) }]);
        let again = MapFile::read(file.to_string()).unwrap();
        prop_assert_eq!(again.cases(), file.cases());
    }
}
