//! Usage: `sanzi-catalogue SITE MANIFEST...`. Copies the manifests' certificates into the site, and lists them there.

use sanzi_catalogue::{MOST_FILE_BYTES, stated};
use sanzi_check::internal::{Entry, read_manifest, read_text};
use serde_json::{Value, json};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

fn main() -> ExitCode {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let written = match &paths[..] {
        [site, manifests @ ..] if !manifests.is_empty() => write(site, manifests),
        _ => Err("usage: sanzi-catalogue SITE MANIFEST...".into()),
    };
    written.inspect_err(|error| eprintln!("sanzi-catalogue: {error}")).map_or(ExitCode::from(2), |()| ExitCode::SUCCESS)
}

fn write(site: &Path, manifests: &[PathBuf]) -> Result<(), Box<dyn Error>> {
    let folder = site.join("certs");
    std::fs::create_dir_all(&folder)?;
    let mut games: Vec<(PathBuf, Vec<Value>)> = Vec::new();
    for manifest in manifests {
        for entry in read_manifest(manifest).map_err(|error| error.in_file(manifest.display()))? {
            let entry = entry.map_err(|error| error.in_file(manifest.display()))?;
            let proof = copied(&entry, &folder).map_err(|error| format!("{}: {error}", entry.certificate.display()))?;
            let rules = entry.rules.canonicalize().map_err(|error| format!("{}: {error}", entry.rules.display()))?;
            match games.iter_mut().find(|game| game.0 == rules) {
                Some((_, proofs)) => proofs.push(proof),
                None => games.push((rules, vec![proof])),
            }
        }
    }
    let listed = |(rules, proofs): &(PathBuf, Vec<Value>)| {
        let text = read_text(rules).map_err(|error| error.in_file(rules.display()))?;
        Ok(json!({"id": stem(rules), "text": text, "proofs": proofs}))
    };
    let games: Vec<Value> = games.iter().map(listed).collect::<Result<_, sanzi_check::Error>>()?;
    let catalogue = json!({"mostFileBytes": MOST_FILE_BYTES, "games": games});
    Ok(std::fs::write(site.join("catalogue.json"), catalogue.to_string())?)
}

fn copied(entry: &Entry, folder: &Path) -> Result<Value, Box<dyn Error>> {
    let (id, bytes) = (stem(&entry.certificate), std::fs::read(&entry.certificate)?);
    let copy = folder.join(format!("{id}.cert"));
    if copy.exists() {
        return Err("another certificate has the same name".into());
    }
    let mut proof = stated(&bytes)?.json;
    proof["id"] = id.into();
    std::fs::write(copy, bytes)?;
    Ok(proof)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
