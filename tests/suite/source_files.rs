//! What judges need of the shipped files, and that their repeated modules stay the same.

use crate::project::{path, read, shipped};
use std::collections::BTreeMap;

/// The top-level modules of a source file, by name.
fn modules(source: &str) -> Vec<(String, String)> {
    let source = source.replace("\r\n", "\n");
    let module = |text: &str| {
        let (name, body) = text.split_once("\n}\n")?.0.split_once(" {\n")?;
        Some((name.to_string(), body.to_string()))
    };
    source.split("\npub mod ").skip(1).filter_map(module).collect()
}

#[test]
fn the_copies_of_each_support_module_are_identical() {
    let mut copies: BTreeMap<String, Vec<(String, String)>> = BTreeMap::new();
    for file in shipped().map(|name| format!("src/bin/{name}.rs")) {
        for (name, body) in modules(&read(&file)) {
            copies.entry(name).or_default().push((file.clone(), body));
        }
    }
    for name in ["input", "judge", "grid", "board", "radix_heap", "table", "map"] {
        assert!(copies[name].len() >= 2, "the copies of `{name}` were not found");
    }
    for (name, copies) in &copies {
        let twins = |body| copies.iter().filter(|copy| &copy.1 == body).count();
        let modified = |file| path(file).metadata().unwrap().modified().unwrap();
        // The edited copy is the odd one out or, failing that, the newest.
        let (edited, body) = copies
            .iter()
            .min_by_key(|(file, body)| (twins(body), std::cmp::Reverse(modified(file))))
            .unwrap();
        assert!(
            twins(body) == copies.len(),
            "`{name}` in {edited} differs from its other copies. If the change is for one problem, \
             make it in a file of your own and restore this one. If it is for every shipped file, \
             run\n\n    tests/copy_module.sh {name} {edited}\n"
        );
    }
}

#[test]
fn every_shipped_file_is_small_safe_ascii() {
    for solution in shipped() {
        let source = read(format!("src/bin/{solution}.rs"));
        assert!(source.is_ascii(), "{solution} has a character that is not ASCII");
        assert!(source.len() < 50_000, "{solution} is over SPOJ's limit of 50,000 bytes");
        for banned in ["unsafe", "thread::", "target_feature"] {
            assert!(!source.contains(banned), "{solution} uses {banned}");
        }
    }
}

#[test]
fn no_support_module_uses_anything_from_the_top() {
    for solution in shipped() {
        let modules = modules(&read(format!("src/bin/{solution}.rs")));
        for (name, body) in &modules {
            for path in body.split("super::").skip(1) {
                let is_module =
                    modules.iter().any(|(other, _)| path.starts_with(&format!("{other}::")));
                assert!(is_module, "`{name}` in {solution} uses super::{path:.20}");
            }
        }
    }
}

#[cfg(unix)]
#[test]
fn copy_module_spreads_one_module_over_the_shipped_files_alone() {
    use std::{fs, process::Command};
    let root = crate::project::scratch("copy module");
    for folder in ["tests", "src/bin"] {
        fs::create_dir_all(root.join(folder)).unwrap();
    }
    std::os::unix::fs::symlink(path("tests/copy_module.sh"), root.join("tests/copy.sh")).unwrap();
    let edit =
        |source: String| source.replace("pub mod input {\n", "pub mod input {\n    // \\n & $1\n");
    let edited = read("src/bin/poj1915.rs");
    let other = read("src/bin/grid_bfs.rs");
    fs::write(root.join("tests/shipped.txt"), "a\r\nb\r\n").unwrap();
    for (file, source) in [("a.rs", &edit(edited)), ("b.rs", &other), ("mine.rs", &other)] {
        fs::write(root.join("src/bin").join(file), source).unwrap();
    }
    let mut command = Command::new(root.join("tests/copy.sh"));
    command.args(["input", "src/bin/a.rs"]).current_dir(&root);
    assert!(command.output().unwrap().status.success());
    assert_eq!(read(root.join("src/bin/b.rs")), edit(other.clone()));
    assert_eq!(read(root.join("src/bin/mine.rs")), other);
}
