//! A numbered file for each step or pop.

use std::path::PathBuf;

use anyhow::Result;

use super::stops::{self, Each};
use super::{ExportArgs, still};
use crate::app::App;
use crate::cli::report::{self, Meter};
use crate::export::Rasterizer;
use crate::map::path::folder_of;
use crate::ui::Theme;
use crate::words::t;

pub(super) fn write(args: &ExportArgs, each: Each, app: &mut App, theme: Theme, meter: Meter) -> Result<()> {
    let mut stops = stops::each(app, each, args.frames() as usize + 1);
    let left = stops.split_off(stops.len().min(args.frames() as usize));
    let mut rasterizer = Rasterizer::new();
    for (files, stop) in (1..).zip(&stops) {
        stop.show(app, &meter);
        still(args, &args.numbered(files), app, theme, &mut rasterizer)?;
        meter.show(|| t!("progress-files", files));
    }
    drop(meter);
    let files = stops.len() as u64;
    let [first, last] = [1, files].map(|number| args.numbered(number).display().to_string());
    report::say(&t!("files-made", files, first, last));
    let older = args.older_slides(files);
    if let Some((first, last)) = older.first().zip(older.last()) {
        report::warning(&t!("older-slides", files = older.len(), first, last));
    }
    if let Some(next) = left.first() {
        report::warning(&t!("files-cut-short", step = next.position.to_string()));
    }
    Ok(())
}

impl ExportArgs {
    /// The numbers are of one length, so that the files sort in order.
    pub(super) fn numbered(&self, number: u64) -> PathBuf {
        let [stem, extension] = [self.output.file_stem(), self.output.extension()].map(Option::unwrap_or_default);
        let (mut name, digits) = (stem.to_owned(), self.frames().to_string().len().max(3));
        name.push(format!("-{number:0digits$}.{}", extension.display()));
        self.output.with_file_name(name)
    }

    /// The slides of an earlier export under this name, other than the first `files`.
    fn older_slides(&self, files: u64) -> Vec<String> {
        let folder = folder_of(&self.output);
        let [stem, extension] =
            [self.output.file_stem(), self.output.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
        let is_older = |name: &String| {
            let digits =
                name.strip_prefix(&format!("{stem}-")).and_then(|rest| rest.strip_suffix(&format!(".{extension}")));
            let number = digits.filter(|digits| digits.len() >= 3).and_then(|digits| digits.parse().ok());
            number.is_some_and(|number: u64| number > files || !self.numbered(number).ends_with(name))
        };
        let names = folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name().to_string_lossy().into_owned());
        let mut older: Vec<String> = names.filter(is_older).collect();
        older.sort();
        older
    }
}
