//! The checked-in declarations, for C and for C#, are what their generators make of the source.

use std::fs;
use std::path::{Path, PathBuf};

fn ffi() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn check(file: &str, generated: &[u8]) {
    let path = ffi().join("..").join(file);
    if std::env::var_os("PARLOUR_UPDATE_HEADER").is_some() {
        fs::write(&path, generated).unwrap();
    }
    let is_current = fs::read(&path).unwrap() == generated;
    assert!(is_current, "{file} is stale; rerun this test with PARLOUR_UPDATE_HEADER=1");
}

fn version_macros() -> String {
    let parts = [
        ("_MAJOR", env!("CARGO_PKG_VERSION_MAJOR")),
        ("_MINOR", env!("CARGO_PKG_VERSION_MINOR")),
        ("_PATCH", env!("CARGO_PKG_VERSION_PATCH")),
        ("", concat!('"', env!("CARGO_PKG_VERSION"), '"')),
    ];
    parts.map(|(part, value)| format!("#define PARLOUR_VERSION{part} {value}")).join("\n")
}

#[test]
fn the_header_is_up_to_date() {
    let mut config = cbindgen::Config::from_file(ffi().join("cbindgen.toml")).unwrap();
    config.after_includes = config.after_includes.map(|text| text + &version_macros());
    let source = ffi().join("library/src/lib.rs");
    let bindings = cbindgen::Builder::new().with_config(config).with_src(source);
    let mut generated = Vec::new();
    bindings.generate().unwrap().write(&mut generated);
    // cbindgen gives no prefix to the one function that `export!` defines.
    let header =
        String::from_utf8(generated).unwrap().replace("\nextern size_t", "\nPARLOUR_API size_t");
    check("include/parlour.h", header.as_bytes());
}

/// csbindgen cannot read a raw name or an output that is a bare box, and C# has no constant `size_t`.
const RESPELLINGS: [(&str, &str); 4] = [
    ("r#match", "match_"),
    ("r#move", "move_"),
    ("MaybeUninit<Box<", "Option<Box<"),
    (": usize = ", ": u32 = "),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    // Only WebAssembly has those functions.
    paths.retain(|path| !path.ends_with("javascript"));
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .collect()
}

#[test]
fn the_c_sharp_declarations_are_up_to_date() {
    let mut builder = csbindgen::Builder::new();
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (index, source) in sources(&ffi().join("library/src")).iter().enumerate() {
        let respell = |text: String, (rust, plain): &(&str, &str)| text.replace(rust, plain);
        let copy = scratch.join(format!("ffi_{index}.rs"));
        fs::write(&copy, RESPELLINGS.iter().fold(fs::read_to_string(source).unwrap(), respell))
            .unwrap();
        builder = builder.input_extern_file(copy);
    }
    let generated = scratch.join("Native.g.cs");
    builder
        .csharp_namespace("Parlour.Interop")
        .csharp_class_name("Native")
        .csharp_dll_name("parlour")
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .csharp_generate_const_filter(|name| name.starts_with("PARLOUR_"))
        // Neither is in C# 7, and Unity cannot call back through a function pointer.
        .csharp_use_nint_types(false)
        .csharp_use_function_pointer(false)
        .generate_csharp_file(&generated)
        .unwrap();
    check("csharp/Native.g.cs", &fs::read(generated).unwrap());
}
