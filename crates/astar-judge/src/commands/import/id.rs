//! A short id for a problem, from its URL.

use itertools::Itertools;

/// An id is cut at a word's end to fit this.
const LONGEST: usize = 24;
/// The parts of a host's name that say nothing about which judge it is.
const HOST_FILLER: &str = "com org net edu ac co github";
/// The parts of a path that say nothing about which problem it is.
const PATH_FILLER: &str = "p problem problems problems-old problemset problemsets problema \
    probleme task tasks contest contests gym 99999";
/// The names in a query whose values tell the problem, with a contest's first.
const KEYS: [&str; 8] = ["cid", "space", "id", "pid", "cpid", "num", "problem", "problem_id"];
/// What people call these sites.
const NICKNAMES: [(&str, &str); 5] = [
    ("codeforces", "cf"),
    ("u-aizu", "aoj"),
    ("onlinejudge", "uva"),
    ("acmicpc", "boj"),
    ("withgoogle", "google"),
];

/// `p1379` where the URL ends in such a name, or else the site first, as in `hdu-1043` and `cf4a`.
pub fn suggest(url: &str, title: &str) -> String {
    let url = url.to_ascii_lowercase();
    let address = url.split_once("://").map_or(&*url, |(_, address)| address);
    let (host, rest) = address.split_once('/').unwrap_or((address, ""));
    let (site, title) = (site(host), title.to_ascii_lowercase());
    let mut steps = steps(rest);
    // A page that holds a whole contest ends in a word like `problems`, so the title must tell.
    if steps.last().is_some_and(|last| is_in(PATH_FILLER, last)) {
        steps.extend(label(&title));
    }
    steps.retain(|step| !is_in(PATH_FILLER, step));

    let has_digit = |step: &str| step.contains(|c: char| c.is_ascii_digit());
    let parts = match steps[..] {
        [] => vec![site, &title],
        [.., last] if is_opaque(last) => vec![site, &title],
        // UVa's URLs number the problems in another way than people do.
        _ if site == "uva" && title.starts_with(|c: char| c.is_ascii_digit()) => {
            vec![site, words(&title).next().unwrap_or_default()]
        }
        [.., contest, last] if last.len() <= 2 && has_digit(contest) => vec![site, contest, last],
        [.., contest, last] if rest.contains("cid=") || site == "cf" && has_digit(contest) => {
            vec![site, contest, last]
        }
        [.., last]
            if last.starts_with(char::is_alphabetic) && has_digit(last) && last.len() > 2 =>
        {
            vec![last]
        }
        // Virtual Judge names a problem with its own judge first.
        [last] if site == "vjudge" => vec![last],
        [.., last] => vec![site, last],
    };
    let id = parts.into_iter().flat_map(words).join(if site == "cf" { "" } else { "-" });
    let id = if id.starts_with(|c: char| c.is_ascii_lowercase()) { id } else { format!("p{id}") };
    match id.get(..=LONGEST) {
        Some(start) => start.rsplit_once('-').map_or(&id[..LONGEST], |(words, _)| words).into(),
        None => id,
    }
}

fn site(host: &str) -> &str {
    let mut names = host.rsplit('.').skip(1).filter(|name| !is_in(HOST_FILLER, name));
    let name = names.next().filter(|name| name.contains(char::is_alphabetic)).unwrap_or("imported");
    NICKNAMES.iter().find(|(long, _)| *long == name).map_or(name, |(_, short)| short)
}

/// The steps of the path, the values of [`KEYS`], and a fragment that goes on with the path.
fn steps(rest: &str) -> Vec<&str> {
    let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let values = KEYS.iter().filter_map(|key| Some(pairs.clone().find(|pair| pair.0 == *key)?.1));
    let fragment = fragment.split('/').filter(|_| fragment.contains('/'));
    let steps = path.split('/').filter(|step| !step.contains('.')).chain(values).chain(fragment);
    steps.filter(|step| !step.is_empty()).collect()
}

/// The `b` of `B. Spreadsheets` or of `Problem B - Spreadsheets`.
fn label(title: &str) -> Option<&str> {
    words(title).find(|&word| word != "problem").filter(|word| word.len() <= 2)
}

/// Whether a step is escaped text or a long serial number, which nobody would type.
fn is_opaque(step: &str) -> bool {
    step.contains('%') || step.len() > 10 && step.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

#[test]
fn ids_are_those_that_a_person_would_choose() {
    let uva =
        "onlinejudge.org/index.php?option=com_onlinejudge&Itemid=8&page=show_problem&problem=1122";
    for (address, title, id) in [
        ("www.luogu.com.cn/problem/P1379?contestId=7#submit", "", "p1379"),
        ("codeforces.com/contest/4/problem/A?locale=en", "A. Watermelon", "cf4a"),
        ("codeforces.com/problemset/problem/1220/C1", "", "cf1220c1"),
        ("codeforces.com/contest/1/problems?locale=en", "B. Spreadsheets", "cf1b"),
        ("atcoder.jp/contests/abc300/tasks/abc300_a", "", "abc300-a"),
        ("acm.hdu.edu.cn/showproblem.php?pid=1043", "", "hdu-1043"),
        ("acm.hdu.edu.cn/contests/contest_showproblem.php?pid=1001&cid=26", "", "hdu-26-1001"),
        ("vjudge.net/contest/1#problem/A", "", "vjudge-1-a"),
        ("vjudge.net/contest/1#problem/B", "", "vjudge-1-b"),
        ("vjudge.net/problem/SPOJ-LCMSUM", "", "spoj-lcmsum"),
        ("vjudge.net/problem/POJ-1077#author=x", "", "poj-1077"),
        ("judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=CGL_1_A&lang=ja", "", "cgl-1-a"),
        (uva, "10181 - 15-Puzzle Problem", "uva-10181"),
        (uva, "", "uva-1122"),
        ("open.kattis.com/contests/nhty9t/problems/oktalni", "", "kattis-oktalni"),
        ("x.example/contest/%E6%97%85", "Tour 旅", "x-tour"),
        ("x.example/a-name-that-goes-on-and-on-and-on", "", "x-a-name-that-goes-on"),
        ("127.0.0.1:8080/7", "", "imported-7"),
        ("", "", "imported"),
    ] {
        assert_eq!(suggest(&format!("https://{address}"), title), id);
    }
}
