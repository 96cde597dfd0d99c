# Proves a win in parts, a job for each, and joins them. See docs/commands.md.
#
# Settings, given after --config:
#   game, parts   A built-in game or a rules file, and a file with one part's MOVES a line. Both are required.
#   after         The MOVES of the position that the joined proof is about. The default is the start.
#   folder        For the parts, their logs and joined.cert. The default is parts.
#   threads       Threads for a job. The default is 1.
#   minutes       The time that a job may take. The default is 240.
#   sanzi         The program. The default is sanzi.
#
# The last job searches for whatever the parts leave out.

from pathlib import Path

from snakemake.exceptions import WorkflowError

if not {"game", "parts"} <= config.keys():
    raise WorkflowError("give --config game=GAME parts=FILE")
if unknown := config.keys() - {"game", "parts", "after", "folder", "threads", "minutes", "sanzi"}:
    raise WorkflowError(f"no such setting: {', '.join(sorted(unknown))}")

FOLDER: Path = Path(str(config.get("folder", "parts")))
MINUTES: int = int(config.get("minutes", 240))
COMMAND: list[str] = [str(config.get("sanzi", "sanzi")), "prove", str(config["game"]), f"--time={MINUTES}m"]
LINES: list[str] = Path(str(config["parts"])).read_text(encoding="utf-8-sig").splitlines()
# By a name that is safe for a file.
PARTS: dict[str, str] = {
    "after-" + "".join(mark if mark.isalnum() else "-" for mark in "-".join(line.lower().split())): line
    for line in LINES
    if line.strip()
}
CERTIFICATES: list[Path] = [FOLDER / f"{name}.cert" for name in PARTS]


rule join:
    input:
        CERTIFICATES,
    output:
        FOLDER / "joined.cert",
    log:
        FOLDER / "joined.log",
    threads: int(config.get("threads", 1))
    resources:
        runtime=MINUTES,
    params:
        command=COMMAND + [f"--after={config.get('after', '')}"] + [f"--using={path}" for path in CERTIFICATES],
    shell:
        "{params.command:q} --threads {threads} -o {output:q} >{log:q} 2>&1"


rule part:
    output:
        FOLDER / "{name,after-.+}.cert",
    log:
        FOLDER / "{name}.log",
    threads: int(config.get("threads", 1))
    resources:
        runtime=MINUTES,
    params:
        command=lambda wildcards: COMMAND + [f"--after={PARTS[wildcards.name]}"],
    shell:
        "{params.command:q} --threads {threads} -o {output:q} >{log:q} 2>&1"
