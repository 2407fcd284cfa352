//! Whole processes: a bundle and a program by hand, both under Luogu's flags.

use super::programs::{bundled, bundled_example, compiled, example, run};
use crate::kinds::hard_rotation_boards;
use crate::maps::{Ground, put, rows, scatter, text};
use crate::race::{Race, Role};
use astar_core::Grid;
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::iter::repeat_with;

pub fn all() -> Vec<Race> {
    let lords = |sources: usize| {
        move |random: &mut Rng| {
            let cell = || format!("{} {}", random.u32(1..=500), random.u32(1..=500));
            let cells = repeat_with(cell).take(sources + 100_000).join("\n");
            format!("500 500 {sources} 100000\n{cells}\n")
        }
    };
    let p1332 = include_str!("../bin/p1332-by-hand.rs");
    let dungeon = include_str!("../bin/dungeon-by-hand.rs");
    let uva1343 = include_str!("../bin/uva1343-by-hand.rs");
    let p1144 = include_str!("../bin/p1144-by-hand.rs");
    let p4799 = include_str!("../bin/p4799-by-hand.rs");
    let p1763 = include_str!("../bin/p1763-by-hand.rs");
    let mut races = vec![
        race("p1443, 400×400", include_str!("../bin/p1443-by-hand.rs"), |_| {
            "400 400 1 1\n".into()
        }),
        race("p1332, 500×500, one source", p1332, lords(1)),
        race("p1332, 500×500, 100,000 sources", p1332, lords(100_000)),
        race("p4667, 500×500", include_str!("../bin/p4667-by-hand.rs"), wires),
        race("dungeon, 100 of 30×30×30, no rock", dungeon, |random| dungeons(0.0, random)),
        race("dungeon, the same, a quarter rock", dungeon, |random| dungeons(0.25, random)),
        race(
            "p2324, 10 boards, each with four knights misplaced",
            include_str!("../bin/p2324-by-hand.rs"),
            knights,
        ),
        race("uva1343, 30 boards", uva1343, rotations),
        race("uva1343, 10 hard boards", uva1343, |_| {
            hard_rotation_boards().iter().map(|board| board.iter().join(" ")).join("\n") + "\n0\n"
        }),
        race("p1144, random edges", p1144, |random| {
            let end = |random: &mut Rng| random.u32(1..=1_000_000);
            edges(repeat_with(|| (end(random), end(random))).take(2_000_000).collect())
        }),
        race("p1144, a grid's edges in order", p1144, |_| {
            let onward = |at: u32| {
                [(at, at + 1), (at, at + 1000)]
                    .into_iter()
                    .skip(usize::from(at.is_multiple_of(1000)))
            };
            edges((1..=1_000_000).flat_map(onward).filter(|edge| edge.1 <= 1_000_000).collect())
        }),
        race("p4799, 40 prices up to 10^16", p4799, |random| tickets(10_u64.pow(16), random)),
        race("p4799, 40 prices up to 100", p4799, |random| tickets(100, random)),
        race("p1763, 19/45", p1763, |_| "19 45\n".into()),
        race("p1763, 523/547", p1763, |_| "523 547\n".into()),
        race("p1763, 487/521", p1763, |_| "487 521\n".into()),
        race("bigtruck, 100,000 places", include_str!("../bin/bigtruck-by-hand.rs"), |random| {
            let items = repeat_with(|| random.u32(0..=100)).take(100_000).join(" ");
            let road = || [100_000, 100_000, 100].map(|most| random.u32(1..=most)).iter().join(" ");
            format!("100000\n{items}\n300000\n{}\n", repeat_with(road).take(300_000).join("\n"))
        }),
    ];
    let examples = [
        ("block", include_str!("../bin/block-by-hand.rs"), &b""[..]),
        ("wizard", include_str!("../bin/wizard-by-hand.rs"), b""),
        ("ghosts", include_str!("../bin/ghosts-by-hand.rs"), b""),
        ("portals", include_str!("../bin/portals-by-hand.rs"), b"AABBCCDD"),
    ];
    for ((id, by_hand, things), side, ground) in iproduct!(examples, [100, 1000], Ground::ALL) {
        let map = move |random: &mut Rng| {
            let mut map = ground.map(side, random);
            put(&mut map, things, random);
            text(&map)
        };
        races.push(race(format!("{id}, {}, {side}×{side}", ground.name()).leak(), by_hand, map));
    }
    // With free steps all the way, a deque goes straight to the far corner. Here it must try every cell.
    races.push(race("wizard, no way, 1000×1000", examples[1].1, |random| {
        let mut map = Ground::QuarterWalls.map(1000, random);
        iproduct!(995..1000, 995..1000).for_each(|cell| map[cell] = b'#');
        text(&map)
    }));
    races
}

/// The row's name begins with a problem's id, or the name of a program in `bin`.
fn race(
    name: &'static str,
    by_hand: &'static str,
    input: impl Fn(&mut Rng) -> String + Copy + 'static,
) -> Race {
    let id = name.split(',').next().unwrap();
    let entrants = [("the bundle", None), ("by hand", Some(by_hand))];
    entrants.into_iter().fold(Race::new(name), |race, (entrant, source)| {
        race.with_role(entrant, Role::Agrees, move |meter| {
            let program = match source {
                Some(source) => compiled(&format!("{id}-by-hand"), || Ok(source.into()))?,
                None if example(id).exists() => bundled_example(id)?,
                None => bundled(id)?,
            };
            let output = run(meter, &program, &input(&mut Rng::with_seed(1)), 15)?;
            Ok(output.bytes().map(u64::from).collect())
        })
    })
}

fn edges(edges: Vec<(u32, u32)>) -> String {
    let lines = edges.iter().map(|(x, y)| format!("{x} {y}")).join("\n");
    format!("1000000 {}\n{lines}\n", edges.len())
}

/// The money is about half of what they all cost.
fn tickets(dearest: u64, random: &mut Rng) -> String {
    format!("40 {}\n{}\n", 10 * dearest, repeat_with(|| random.u64(1..=dearest)).take(40).join(" "))
}

fn wires(random: &mut Rng) -> String {
    let row =
        || String::from_iter(repeat_with(|| if random.bool() { '/' } else { '\\' }).take(500));
    format!("500 500\n{}\n", repeat_with(row).take(500).join("\n"))
}

/// The heuristic is weakest on such boards.
fn knights(random: &mut Rng) -> String {
    let board = || {
        let mut squares = "111110111100*110000100000".chars().collect_vec();
        let [black, white] = ['1', '0']
            .map(|colour| random.choose_multiple(squares.iter().positions(|&at| at == colour), 2));
        black.into_iter().zip(white).for_each(|(black, white)| squares.swap(black, white));
        squares.chunks(5).map(String::from_iter).join("\n")
    };
    format!("10\n{}\n", repeat_with(board).take(10).join("\n"))
}

fn rotations(random: &mut Rng) -> String {
    let board = || {
        let mut cells = [1, 2, 3].repeat(8);
        random.shuffle(&mut cells);
        cells.iter().join(" ")
    };
    format!("{}\n0\n", repeat_with(board).take(30).join("\n"))
}

/// The ends are anywhere.
fn dungeons(rock: f64, random: &mut Rng) -> String {
    let case = |_| {
        let mut cave = Grid::filled(30 * 30, 30, b'.');
        scatter(&mut cave, b'#', rock, random);
        put(&mut cave, b"SE", random);
        let levels = rows(&cave).chunks(30).map(|level| level.join(&b'\n')).collect_vec();
        format!("30 30 30\n{}\n\n", String::from_utf8(levels.join(&b"\n\n"[..])).unwrap())
    };
    (0..100).map(case).join("") + "0 0 0\n"
}
