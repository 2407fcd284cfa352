//! Up to 20 tickets, cheap or dear, and money that some set may cost exactly. The shape `full` has 40,
//! whose prices are near multiples of 10¹⁴, so that the brute force meets few totals.

fn main() {
    test_kit::generate(|make| {
        let prices = if make.shape == "full" {
            make.list(40..=40, |make| make.int(1..=100) * 10_i64.pow(14) - make.int(0..=9))
        } else {
            let dearest = make.pick(&[4, 10_i64.pow(16)]);
            make.list(1..=make.size.min(20), |make| make.int(1..=dearest))
        };
        let some: i64 = prices.iter().map(|price| price * make.int(0..=1)).sum();
        let money = (some - make.int(0..=1)).max(1);
        make.line([prices.len() as i64, money]);
        make.line(prices);
    });
}
