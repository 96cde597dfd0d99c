//! How much memory the process can have, within the limits past which it would be killed.

use std::fs;
use std::path::Path;
use sysinfo::System;

/// Assumed where the system does not tell.
const IF_UNKNOWN: u64 = 4 << 30;

/// A value for [`Options::memory`](crate::Options::memory): the bytes asked for, if the process can have them, or else
/// all that it can have. By default, three quarters of what is free. It needs the feature `machine`.
pub fn memory_to_use(asked: Option<u64>) -> u64 {
    let Memory { free, total } = Memory::of_this_process();
    asked.map_or(free / 4 * 3, |asked| asked.min(total))
}

/// In bytes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Memory {
    free: u64,
    total: u64,
}

impl Memory {
    fn of_this_process() -> Memory {
        let mut system = System::new();
        system.refresh_memory();
        let machine = Memory::reported(system.available_memory(), system.total_memory() + system.total_swap());
        let limit = process_limit();
        let groups = control_groups(Path::new("/"));
        groups.into_iter().chain([Memory { free: limit, total: limit }]).fold(machine, Memory::within)
    }

    /// A system that does not tell reports zero.
    fn reported(free: u64, total: u64) -> Memory {
        let [free, total] = [free, total].map(|bytes| if bytes == 0 { IF_UNKNOWN } else { bytes });
        Memory { free, total }
    }

    fn within(self, limit: Memory) -> Memory {
        Memory { free: self.free.min(limit.free), total: self.total.min(limit.total) }
    }
}

/// The limit of the process's own control group and of each above it, in either version of Linux's interface.
fn control_groups(root: &Path) -> Vec<Memory> {
    let mut limits = Vec::new();
    for line in fs::read_to_string(root.join("proc/self/cgroup")).unwrap_or_default().lines() {
        let (mount, files, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => ("sys/fs/cgroup", ["memory.max", "memory.current", ""], group),
            [_, controllers, group] if controllers.split(',').any(|one| one == "memory") => {
                ("sys/fs/cgroup/memory", ["memory.limit_in_bytes", "memory.usage_in_bytes", "total_"], group)
            }
            _ => continue,
        };
        // A container sees its own group as the top one, whatever the path says.
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        limits.extend(groups.filter_map(|group| limit_of(&root.join(mount).join(group), files)));
    }
    limits
}

fn limit_of(group: &Path, [limit, usage, stat_prefix]: [&str; 3]) -> Option<Memory> {
    let read = |name: &str| fs::read_to_string(group.join(name)).unwrap_or_default();
    let number = |text: &str| text.trim().parse::<u64>().ok();
    let (total, stats) = (number(&read(limit))?, read("memory.stat"));
    let stat = |name: &str| stats.lines().find_map(|line| number(line.strip_prefix(stat_prefix)?.strip_prefix(name)?));
    // Cached files count as used, but give way.
    let cached: u64 = ["active_file ", "inactive_file "].into_iter().filter_map(stat).sum();
    let used = number(&read(usage)).unwrap_or(0).saturating_sub(cached);
    Some(Memory { free: total.saturating_sub(used), total })
}

#[cfg(unix)]
fn process_limit() -> u64 {
    use rustix::process::{Resource, getrlimit};
    // Address space also goes to the program, to each thread's stack and to the allocator's reserves.
    let fixed = (32 << 20) + rayon::current_num_threads() as u64 * (2 << 20);
    let usable = |bytes: u64| (bytes - bytes / 8).saturating_sub(fixed).max(bytes / 8);
    let address_space = getrlimit(Resource::As).current.map(usable);
    address_space.into_iter().chain(getrlimit(Resource::Data).current).min().unwrap_or(u64::MAX)
}

#[cfg(not(unix))]
fn process_limit() -> u64 {
    u64::MAX
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is left of a machine that reports nothing, and has these files.
    fn memory_with(files: &[(&str, &str)]) -> Memory {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            fs::create_dir_all(root.path().join(name).parent().unwrap()).unwrap();
            fs::write(root.path().join(name), text).unwrap();
        }
        control_groups(root.path()).into_iter().fold(Memory::reported(0, 0), Memory::within)
    }

    #[test]
    fn a_system_that_tells_nothing_gets_a_default() {
        assert_eq!(memory_with(&[]), Memory { free: IF_UNKNOWN, total: IF_UNKNOWN });
    }

    #[test]
    fn the_own_group_and_those_above_count_with_what_they_use() {
        let memory = memory_with(&[
            ("proc/self/cgroup", "0::/user/job/step\n"),
            ("sys/fs/cgroup/user/job/step/memory.max", "max\n"),
            ("sys/fs/cgroup/user/job/memory.max", "500\n"),
            ("sys/fs/cgroup/user/job/memory.current", "100\n"),
            ("sys/fs/cgroup/user/memory.max", "1000\n"),
            ("sys/fs/cgroup/user/memory.current", "900\n"),
            ("sys/fs/cgroup/user/memory.stat", "anon 850\ninactive_file 30\nactive_file 20\n"),
            ("sys/fs/cgroup/other/memory.max", "1\n"),
        ]);
        assert_eq!(memory, Memory { free: 150, total: 500 });
    }

    #[test]
    fn version_1_is_read_too_and_in_a_container() {
        for group in ["sys/fs/cgroup/memory/docker/job", "sys/fs/cgroup/memory"] {
            let memory = memory_with(&[
                ("proc/self/cgroup", "5:cpu:/\n4:memory:/docker/job\n0::/\n"),
                (&format!("{group}/memory.limit_in_bytes"), "500\n"),
                (&format!("{group}/memory.usage_in_bytes"), "300\n"),
                (&format!("{group}/memory.stat"), "inactive_file 1\ntotal_inactive_file 100\n"),
            ]);
            assert_eq!(memory, Memory { free: 300, total: 500 });
        }
    }
}
