//! Holds the source to what `docs/architecture.md` says of it.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use pathfinding::prelude::strongly_connected_components;
use syn::{
    UseTree,
    visit::{self, Visit},
};

use crate::platform::testing::{disk, project_files};

/// A module's path from the crate's root, such as `["window", "board"]`.
type ModulePath = Vec<String>;

#[derive(Default)]
struct SourceFile {
    module: ModulePath,
    text: String,
    /// Its child modules, in the order that it declares them.
    children: Vec<String>,
    /// Every path of this crate's that it names.
    uses: Vec<ModulePath>,
    types: Vec<String>,
    /// The public types that have no doc comment.
    bare_types: Vec<String>,
}

impl SourceFile {
    fn is_test(&self) -> bool {
        self.module
            .iter()
            .any(|part| part == "tests" || part == "testing")
    }

    fn note(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|&part| part == "super").count();
        match path.split_first() {
            Some((first, rest)) if first == "crate" => self.uses.push(rest.to_vec()),
            _ if ups > 0 => self
                .uses
                .push([&self.module[..self.module.len() - ups], &path[ups..]].concat()),
            _ => {}
        }
    }

    fn note_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let longer = |part: &syn::Ident| [prefix, &[part.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.note_tree(&longer(&path.ident), &path.tree),
            UseTree::Name(name) => self.note(&longer(&name.ident)),
            UseTree::Rename(rename) => self.note(&longer(&rename.ident)),
            UseTree::Glob(_) => self.note(prefix),
            UseTree::Group(group) => group
                .items
                .iter()
                .for_each(|tree| self.note_tree(prefix, tree)),
        }
    }
}

impl Visit<'_> for SourceFile {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Mod(module) if module.ident == "tests" => return,
            syn::Item::Mod(module) => self.children.push(module.ident.to_string()),
            syn::Item::Use(import) => self.note_tree(&[], &import.tree),
            syn::Item::Struct(syn::ItemStruct {
                ident, vis, attrs, ..
            })
            | syn::Item::Enum(syn::ItemEnum {
                ident, vis, attrs, ..
            })
            | syn::Item::Trait(syn::ItemTrait {
                ident, vis, attrs, ..
            })
            | syn::Item::Type(syn::ItemType {
                ident, vis, attrs, ..
            }) => {
                self.types.push(ident.to_string());
                let has_doc = attrs
                    .iter()
                    .any(|attribute| attribute.path().is_ident("doc"));
                if matches!(vis, syn::Visibility::Public(_)) && !has_doc {
                    self.bare_types.push(ident.to_string());
                }
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Vec<_> = path
            .segments
            .iter()
            .map(|part| part.ident.to_string())
            .collect();
        self.note(&parts);
        visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn sources() -> BTreeMap<ModulePath, SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let rust_files = project_files("src")
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"));
    let read = |path: std::path::PathBuf| {
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
        let module: Vec<_> = parts
            .filter(|part| part != "mod" && part != "lib")
            .collect();
        let mut file = SourceFile {
            module: module.clone(),
            text: disk::read_to_string(path).unwrap(),
            ..SourceFile::default()
        };
        file.visit_file(&syn::parse_file(&file.text).unwrap());
        (module, file)
    };
    rust_files.map(read).collect()
}

#[test]
fn only_the_platform_and_the_command_line_reach_the_system() {
    // They are spelt in halves, so that this file passes too.
    let banned = [
        ["f", "s"],
        ["thr", "ead"],
        ["direct", "ories"],
        ["ro", "dio"],
    ]
    .map(|halves| halves.concat());
    let names = |file: &SourceFile| {
        let mut words = file.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.any(|word| banned.iter().any(|banned| banned == word))
            || file.text.contains(&["Instant", "now"].join("::"))
    };
    let sources = sources();
    let folders: BTreeSet<_> = sources
        .values()
        .filter(|file| names(file))
        .map(|file| &file.module[0])
        .collect();
    assert_eq!(Vec::from_iter(folders), ["cli", "platform"]);
}

#[test]
fn a_folder_uses_only_those_listed_above_it() {
    let sources = sources();
    for parent in [vec![], vec!["window".to_owned()]] {
        let rank = |path: &ModulePath| {
            let child = path.strip_prefix(&parent[..])?.first()?;
            sources[&parent]
                .children
                .iter()
                .position(|listed| listed == child)
        };
        for file in sources
            .values()
            .filter(|file| !file.is_test() && rank(&file.module).is_some())
        {
            for used in &file.uses {
                assert!(
                    rank(used) <= rank(&file.module),
                    "{:?} uses {used:?}",
                    file.module
                );
            }
        }
    }
}

#[test]
fn no_screen_uses_another() {
    let screen = |path: &ModulePath| {
        path.get(2)
            .filter(|_| path[..2] == ["window", "screens"])
            .cloned()
    };
    for file in sources()
        .values()
        .filter(|file| screen(&file.module).is_some())
    {
        for used in file.uses.iter().filter(|used| screen(used).is_some()) {
            assert_eq!(screen(used), screen(&file.module));
        }
    }
}

#[test]
fn the_window_s_files_import_each_other_in_no_circle() {
    let sources = sources();
    let files: Vec<_> = sources
        .values()
        .filter(|file| !file.is_test() && file.module.first().is_some_and(|top| top == "window"))
        .map(|file| file.module.clone())
        .collect();
    let imports = |module: &ModulePath| {
        let file = &sources[module];
        let children = file
            .children
            .iter()
            .map(|child| [&module[..], std::slice::from_ref(child)].concat());
        let home = |path: ModulePath| {
            files
                .iter()
                .filter(|file| path.starts_with(file))
                .max_by_key(|file| file.len())
                .cloned()
        };
        file.uses
            .iter()
            .cloned()
            .chain(children)
            .filter_map(home)
            .collect::<Vec<_>>()
    };
    let mut circles = strongly_connected_components(&files, imports);
    circles.retain(|files| files.len() > 1);
    assert!(files.len() > 50 && circles.is_empty(), "{circles:?}");
}

#[test]
fn no_name_stands_for_two_types() {
    let mut homes = BTreeMap::new();
    // The browser's types stand in for the desktop's, and no build has both.
    let is_twin = |file: &SourceFile| file.module.iter().take(2).eq(["platform", "browser"]);
    for file in sources()
        .into_values()
        .filter(|file| !file.is_test() && !is_twin(file))
    {
        for name in file.types {
            assert_eq!(
                homes.insert(name.clone(), file.module.clone()),
                None,
                "{name} is also in {:?}",
                file.module
            );
        }
    }
}

#[test]
fn at_most_ten_files_outside_the_expeditions_own_folders_name_their_insides() {
    let sources = sources();
    let is_own = |file: &&SourceFile| {
        let mut folders = (1..=file.module.len()).map(|depth| &file.module[..depth]);
        folders.any(|folder| {
            folder[folder.len() - 1] == "expedition" && !sources[folder].children.is_empty()
        })
    };
    // The field is spelt in halves, so that this file isn't counted.
    let view_field = ["expedition", "_view"].concat();
    let names_insides = |file: &&SourceFile| {
        let is_inside = |used: &ModulePath| used.iter().take(2).eq(["games", "expedition"]);
        file.uses.iter().any(is_inside)
            || file.text.contains(&view_field)
            || file.module == ["games"]
    };
    let outsiders = sources
        .values()
        .filter(|file| !is_own(file))
        .filter(names_insides);
    let outsiders = Vec::from_iter(outsiders.map(|file| file.module.join("/")));
    assert!((1..=10).contains(&outsiders.len()), "{outsiders:?}");
}

#[test]
fn every_public_type_has_a_sentence() {
    let sources = sources();
    let files = sources.values().filter(|file| !file.is_test());
    let bare = files.flat_map(|file| {
        file.bare_types
            .iter()
            .map(|name| format!("{}::{name}", file.module.join("/")))
    });
    assert_eq!(Vec::from_iter(bare), [""; 0]);
}

#[test]
fn the_example_game_is_small() {
    let texts = project_files("src/games/example")
        .into_iter()
        .map(|path| disk::read_to_string(path).unwrap());
    let lines: usize = texts.map(|text| text.lines().count()).sum();
    assert!(lines <= 300, "it has {lines} lines");
}

#[test]
fn the_architecture_page_s_code_is_real() {
    let unspaced = |code: &str| code.split_whitespace().collect::<String>();
    let all: String = sources()
        .values()
        .map(|file| unspaced(&file.text))
        .collect();
    let page = include_str!("../../docs/architecture.md");
    let blocks: Vec<_> = page
        .split("```rust")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(!blocks.is_empty());
    for piece in blocks.iter().flat_map(|block| block.split("// …")) {
        assert!(
            all.contains(&unspaced(piece)),
            "this is not in the source: {piece}"
        );
    }
}
