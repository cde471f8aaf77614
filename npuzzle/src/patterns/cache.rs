//! The folder in which tables are kept between runs.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use slide_engine::StopReason;
use slide_engine::grid::{Metric, Shape};
use slide_engine::runtime::{Budget, Memory, Pages};

use super::blocks::Blocks;
use super::build::build;
use super::pattern::Pattern;
use super::{format, multi};

/// Beside a table's file: the lock that its builder holds, and the file while it is being written.
const LOCK: &str = ".lock";
const PARTIAL: &str = ".partial";

/// A folder of pattern tables. Any number of processes may share one.
#[derive(Clone, Debug)]
pub struct Cache {
    directory: PathBuf,
    /// No table is saved that would take the folder's tables past this.
    most_bytes: Option<u64>,
}

/// One table file in a [`Cache`].
#[derive(Clone, Debug)]
pub struct CachedTable {
    path: PathBuf,
    pattern: Pattern,
    bytes: u64,
}

impl Cache {
    /// The cache in `directory`, which is created when the first table is written.
    pub fn new(directory: impl Into<PathBuf>) -> Self {
        Self { directory: directory.into(), most_bytes: None }
    }

    /// The one that the solver's options name.
    pub(crate) fn of(budget: &Budget) -> Option<Self> {
        budget.solver().options().cache.as_ref().map(Self::new)
    }

    /// The same folder, which takes no table that would bring it past `most_bytes`.
    pub(crate) fn bounded(&self, most_bytes: u64) -> Self {
        Self { most_bytes: Some(most_bytes), ..self.clone() }
    }

    /// Where the cache is.
    pub fn directory(&self) -> &Path {
        &self.directory
    }

    /// The tables for `shape`, or for every shape, in order of name.
    pub fn tables(&self, shape: Option<Shape>) -> io::Result<Vec<CachedTable>> {
        let table = |(path, pattern): (PathBuf, Pattern)| {
            Ok(CachedTable { bytes: path.metadata()?.len(), path, pattern })
        };
        self.files(shape, "")?.into_iter().map(table).collect()
    }

    /// Deletes the tables for `shape`, or for every shape, and returns them. Their locks and
    /// unfinished files go too. Nothing else in the folder is touched.
    pub fn remove(&self, shape: Option<Shape>) -> io::Result<Vec<CachedTable>> {
        let tables = self.tables(shape)?;
        for ending in ["", PARTIAL, LOCK] {
            self.files(shape, ending)?.iter().try_for_each(|(path, _)| fs::remove_file(path))?;
        }
        Ok(tables)
    }

    /// The files whose names are a table's name followed by `ending`.
    fn files(&self, shape: Option<Shape>, ending: &str) -> io::Result<Vec<(PathBuf, Pattern)>> {
        let entries = match fs::read_dir(&self.directory) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let sides = |shape: Shape| (shape.cells(), shape.rows().max(shape.columns()));
        let mut files = Vec::new();
        for entry in entries {
            let path = entry?.path();
            let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(ending));
            let pattern = name.and_then(format::pattern_named).filter(|_| path.is_file());
            if let Some(pattern) = pattern
                .filter(|pattern| shape.is_none_or(|shape| sides(shape) == sides(pattern.shape)))
            {
                files.push((path, pattern));
            }
        }
        files.sort_unstable();
        Ok(files)
    }

    fn path(&self, pattern: Pattern, ending: &str) -> PathBuf {
        self.directory.join(format::file_name(pattern) + ending)
    }

    pub(crate) fn has(&self, pattern: Pattern) -> bool {
        self.path(pattern, "").is_file()
    }

    /// Makes sure that there is a sound file for each of these tables, however small.
    pub(crate) fn fill(
        &self,
        patterns: Vec<Pattern>,
        budget: &Budget,
    ) -> Result<io::Result<()>, StopReason> {
        for pattern in patterns {
            let (_, saved) = if pattern.metric == Metric::Multi {
                let build = || multi::build(pattern, budget);
                self.load_or_build(pattern, multi::table_bytes(pattern), budget, build)?
            } else {
                let blocks =
                    Arc::new(Blocks::new(pattern.shape, pattern.tiles(), budget.memory())?);
                let build = || build(pattern, blocks.clone(), budget).map(|built| built.table.bits);
                self.load_or_build(pattern, blocks.table_bytes(), budget, build)?
            };
            if saved.is_err() {
                return Ok(saved);
            }
        }
        Ok(Ok(()))
    }

    /// The table of so many `bytes` from its file or, if that is missing or unsound, from `build`,
    /// in which case it is saved. The second value says whether that failed.
    pub(crate) fn load_or_build(
        &self,
        pattern: Pattern,
        bytes: usize,
        budget: &Budget,
        build: impl FnOnce() -> Result<Pages, StopReason>,
    ) -> Result<(Pages, io::Result<()>), StopReason> {
        if let Some(table) = self.load(pattern, bytes, budget)? {
            return Ok((table, Ok(())));
        }
        let held =
            || self.tables(None).unwrap_or_default().iter().map(CachedTable::bytes).sum::<u64>();
        if self.most_bytes.is_some_and(|most| held() + bytes as u64 > most) {
            return Ok((build()?, Ok(())));
        }
        let lock = self.lock(pattern, budget)?;
        // Whoever held the lock has probably just built it.
        if let Some(table) = self.load(pattern, bytes, budget)? {
            return Ok((table, Ok(())));
        }
        let table = build()?;
        let saved = lock.and_then(|_held| self.save(pattern, &table));
        Ok((table, saved))
    }

    fn load(
        &self,
        pattern: Pattern,
        bytes: usize,
        budget: &Budget,
    ) -> Result<Option<Pages>, StopReason> {
        // Opening anything else, such as a named pipe, might block.
        if !self.has(pattern) {
            return Ok(None);
        }
        let Ok(mut file) = File::open(self.path(pattern, "")) else { return Ok(None) };
        let mut bits = Pages::zeroed(bytes, budget.memory())?;
        let is_sound = format::read(&mut file, pattern, bytes, Some(&mut bits)).is_ok();
        Ok(is_sound.then_some(bits))
    }

    /// Waits for the right to build this table. The system takes it back if the process dies.
    fn lock(&self, pattern: Pattern, budget: &Budget) -> Result<io::Result<Lock>, StopReason> {
        let open =
            || File::options().create(true).append(true).read(true).open(self.path(pattern, LOCK));
        let file = fs::create_dir_all(&self.directory).and_then(|()| open());
        // Where files cannot be locked, two processes may both build. That only costs time.
        while file
            .as_ref()
            .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
        {
            budget.wait()?;
        }
        Ok(file.map(Lock))
    }

    /// Writes under another name and renames, so that no reader sees half a table. There is no
    /// `fsync`: what a power cut spoils fails its checksum and is built again.
    fn save(&self, pattern: Pattern, bits: &[u8]) -> io::Result<()> {
        let partial = self.path(pattern, PARTIAL);
        // A killed process may have left one.
        let _ = fs::remove_file(&partial);
        let written =
            File::create_new(&partial).and_then(|mut file| format::write(&mut file, pattern, bits));
        let saved = written.and_then(|()| fs::rename(&partial, self.path(pattern, "")));
        if saved.is_err() {
            let _ = fs::remove_file(&partial);
        }
        saved
    }
}

/// The right to build a table.
struct Lock(File);

impl Drop for Lock {
    /// Closing the file is not enough: a process that was forked meanwhile has it open too.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl CachedTable {
    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The size of the file.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The boards that the table is for, which may be turned.
    pub fn shape(&self) -> Shape {
        self.pattern.shape
    }

    /// How many tiles the table's pattern has.
    pub fn tiles(&self) -> usize {
        self.pattern.tiles()
    }

    /// Reads the whole file. The error says what is wrong with it.
    pub fn verify(&self) -> io::Result<()> {
        let table_bytes = if self.pattern.metric == Metric::Multi {
            multi::table_bytes(self.pattern)
        } else {
            let blocks = Blocks::new(self.shape(), self.tiles(), &Memory::new(u64::MAX));
            blocks.map_err(io::Error::other)?.table_bytes()
        };
        format::read(&mut File::open(&self.path)?, self.pattern, table_bytes, None)
    }
}
