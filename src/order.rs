//! A sort for short lists. The standard library's sorts would add 2 KB to the page's download.

/// Sorts by insertion, from the least key. Equal items keep their order.
pub fn sort_few<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    for mut place in 1..items.len() {
        while place > 0 && key(&items[place]) < key(&items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}
