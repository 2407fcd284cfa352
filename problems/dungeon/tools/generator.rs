//! A few small dungeons. The shape `full` is twenty cubes whose side is the size, up to half of them rock.

fn main() {
    test_kit::generate(|make| {
        let is_full = make.shape == "full";
        for _ in 0..if is_full { 20 } else { make.int(1..=3) } {
            let [levels, rows, columns] = [1, 1, 2].map(|least| {
                if is_full { make.size } else { make.int(least..=2 + make.size / 20) }
            });
            let count = levels * rows * columns;
            let mut cubes = vec!['.'; count];
            make.list(0..=count * 2 / 3, |make| cubes[make.int(0..=count - 1)] = '#');
            let start = make.int(0..=count - 1);
            (cubes[start], cubes[(start + make.int(1..=count - 1)) % count]) = ('S', 'E');
            make.line([levels, rows, columns]);
            for level in cubes.chunks(rows * columns) {
                level.chunks(columns).for_each(|row| make.line([String::from_iter(row)]));
                make.line([""]);
            }
        }
        make.line([0, 0, 0]);
    });
}
