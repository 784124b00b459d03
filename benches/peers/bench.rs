//! Times calls and queries beside opencl-sys (linked) and cl3 (loaded), on the first device.
//!
//! `peer-bench` prints the table. `peer-bench list` and `peer-bench run CASE COUNT` let a profiler
//! count one case's instructions; `scripts/bench` does both.

mod cases;

use cases::{Case, UNROLLED};
use std::sync::Barrier;
use std::time::Instant;
use support::driver::Rig;

const ROUNDS: usize = 401;
/// Short rounds let all cases see the same state of the machine.
const ROUND_NANOSECONDS: f64 = 400_000.0;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let rig = Rig::first();
    let groups = cases::groups(&rig);
    match arguments[..] {
        [] => {
            println!("\nOne thread: median ns a call, and median ratio to each group's first");
            print(&groups, &measure(&groups, &Barrier::new(1)));
            from_all_cores(&groups);
        }
        ["list"] => groups
            .iter()
            .flatten()
            .for_each(|case| println!("case {}", case.name)),
        ["run", name, count] => {
            let case = groups
                .iter()
                .flatten()
                .find(|case| case.name == name)
                .expect("a listed case");
            (case.run)(UNROLLED);
            counted(case, count.parse().expect("a count"));
        }
        _ => panic!("usage: peer-bench [list | run CASE COUNT]"),
    }
}

/// The function that the profiler collects in.
#[inline(never)]
#[unsafe(no_mangle)]
fn counted(case: &Case, count: usize) {
    (case.run)(count);
    std::hint::black_box(());
}

/// Each thread has objects of its own, so that only the bindings could make them wait.
fn from_all_cores(groups: &[Vec<Case>]) {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let together = Barrier::new(cores);
    let calls = ..cases::CALL_GROUPS;
    let results: Vec<_> = std::thread::scope(|scope| {
        let work = || measure(&cases::groups(&Rig::first())[calls], &together);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    });
    println!("\n{cores} threads at once: the same, over all threads");
    let mut pooled = results[0].clone();
    for result in &results[1..] {
        for (all, own) in pooled.iter_mut().flatten().zip(result.iter().flatten()) {
            all.extend(own);
        }
    }
    print(&groups[calls], &pooled);
}

/// The time of a call, by group, case and round.
type Samples = Vec<Vec<Vec<f64>>>;

fn measure(groups: &[Vec<Case>], together: &Barrier) -> Samples {
    let time = |case: &Case, count: usize| {
        together.wait();
        let start = Instant::now();
        (case.run)(count);
        start.elapsed().as_nanos() as f64 / count as f64
    };
    let measure_group = |group: &Vec<Case>| {
        let count = (ROUND_NANOSECONDS / time(&group[0], 10_000)) as usize + 1;
        let count = count.next_multiple_of(UNROLLED);
        let mut samples = vec![Vec::new(); group.len()];
        for round in 0..ROUNDS {
            for turn in 0..group.len() {
                let index = (round + turn) % group.len();
                samples[index].push(time(&group[index], count));
            }
        }
        samples
    };
    groups.iter().map(measure_group).collect()
}

fn print(groups: &[Vec<Case>], samples: &Samples) {
    let median = |mut values: Vec<f64>| {
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    };
    for (group, samples) in groups.iter().zip(samples) {
        for (case, times) in group.iter().zip(samples) {
            let ratios = times
                .iter()
                .zip(&samples[0])
                .map(|(time, base)| time / base);
            println!(
                "{:<36} {:>9.2} {:>7.3}",
                case.name,
                median(times.clone()),
                median(ratios.collect())
            );
        }
    }
}
