//! Luogu P4799 on std alone: list both halves, sort them, and walk them from opposite ends.

fn sorted_sums(prices: &[i64]) -> Vec<i64> {
    let mut sums = vec![0];
    for price in prices {
        for place in 0..sums.len() {
            sums.push(sums[place] + price);
        }
    }
    sums.sort_unstable();
    sums
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let (money, (first, second)) = (numbers[1], numbers[2..].split_at(numbers[0] as usize / 2));
    let (first, second) = (sorted_sums(first), sorted_sums(second));
    let (mut count, mut partners) = (0, second.len());
    for sum in first {
        while partners > 0 && sum + second[partners - 1] > money {
            partners -= 1;
        }
        count += partners;
    }
    println!("{count}");
}
