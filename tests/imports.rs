//! Keeps imports running one way, as `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// The path of a module or an item, from its crate's root.
type Name = Vec<String>;
/// Each file's module, with the modules that it names.
type Graph = BTreeMap<Name, BTreeSet<Name>>;

/// `npuzzle`'s layers. Each may import only those before it.
const LAYERS: [&str; 10] = [
    "lanes", "model", "testing", "patterns", "exact", "learned", "large", "variants", "solver",
    "training",
];

/// Every path that a file names outside its tests, as written.
#[derive(Default)]
struct Paths {
    prefix: Name,
    found: Vec<Name>,
}

impl Visit<'_> for Paths {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        self.prefix.push(path.ident.to_string());
        visit::visit_use_path(self, path);
        self.prefix.pop();
    }

    fn visit_use_name(&mut self, name: &syn::UseName) {
        self.found.push([&self.prefix[..], &[name.ident.to_string()]].concat());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.found.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, _inline_tests: &syn::ItemMod) {}
}

fn read_modules(folder: &Path, parent: &[String], modules: &mut BTreeMap<Name, Vec<Name>>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let is_parent = ["lib", "main", "mod"].contains(&stem);
        let module = if is_parent { parent.to_vec() } else { [parent, &[stem.into()]].concat() };
        if path.is_dir() {
            read_modules(&path, &module, modules);
        } else if path.extension().is_some_and(|ending| ending == "rs") && !stem.ends_with("tests")
        {
            let mut paths = Paths::default();
            paths.visit_file(&syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap());
            modules.insert(module, paths.found);
        }
    }
}

fn graph(krate: &str) -> Graph {
    let mut modules = BTreeMap::new();
    read_modules(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(krate).join("src"),
        &[],
        &mut modules,
    );
    let resolve = |from: &Name, path: &Name| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let mut name = if path[0] == "crate" {
            path[1..].to_vec()
        } else {
            [&from[..from.len() - ups], &path[ups..]].concat()
        };
        while !modules.contains_key(&name) {
            name.pop();
        }
        name
    };
    let imports = |(from, paths): (&Name, &Vec<Name>)| {
        (
            from.clone(),
            paths.iter().map(|path| resolve(from, path)).filter(|to| to != from).collect(),
        )
    };
    modules.iter().map(imports).collect()
}

#[test]
fn no_import_runs_in_a_circle_or_through_a_crate_root() {
    for krate in [
        "engine", "puzzle8", "read", "vision", "npuzzle", "blocks", "report", "cli", "python",
        "web/core",
    ] {
        let mut left = graph(krate);
        assert!(
            left.values().any(|imports| !imports.is_empty()),
            "no imports were found in {krate}"
        );
        for (module, imports) in &left {
            assert!(
                !imports.contains(&Name::new()),
                "{krate}: {module:?} imports through the root"
            );
        }
        // Only modules in a circle, or that lead to one, never run out of imports.
        while let Some(leaf) =
            left.keys().find(|module| left[*module].iter().all(|to| !left.contains_key(to)))
        {
            left.remove(&leaf.clone());
        }
        assert!(left.is_empty(), "{krate} has a circle among {:?}", left.keys());
    }
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let layer =
        |module: &Name| LAYERS.iter().position(|&layer| layer == module[0]).expect("a known layer");
    for (from, imports) in graph("npuzzle").iter().filter(|(module, _)| !module.is_empty()) {
        for to in imports {
            assert!(layer(to) <= layer(from), "{from:?} imports {to:?}");
        }
    }
}
