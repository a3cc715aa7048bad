use crate::support::*;

/// On the canvas of 640 × 400, the wood has all that is to the left of this.
const VIEW_RIGHT: u32 = 435;

/// The autumn leaves of the marked tree, as a count and the width that they span.
fn orange(picture: &Picture) -> (u32, f32) {
    let is_leaf = |&(x, y): &(u32, u32)| {
        let [r, g, b] = picture.at(vec2(x as f32, y as f32)).map(i32::from);
        r > 200 && (110..190).contains(&g) && b < 80
    };
    let pixels = (0..VIEW_RIGHT).flat_map(|x| (0..400).map(move |y| (x, y)));
    let columns: Vec<u32> = pixels.filter(is_leaf).map(|(x, _)| x).collect();
    let span = columns.last().zip(columns.first()).map_or(0, |(last, first)| last - first);
    (columns.len() as u32, span as f32)
}

async fn lone_tree(query: &str) -> Picture {
    Lab::open(&format!("billboards?count=1&tree=0,0&{query}")).await.capture()
}

#[wasm_bindgen_test]
async fn a_fixed_tree_narrows_by_the_cosine_and_a_turned_one_does_not() {
    let (_, ahead) = orange(&lone_tree("mode=fixed&camera=0,2,20").await);
    let (_, fixed) = orange(&lone_tree("mode=fixed&camera=60,2,20").await);
    let (_, turned) = orange(&lone_tree("mode=cylindrical&camera=60,2,20").await);
    assert!(ahead > 50.0);
    assert!((fixed / ahead - 0.5).abs() < 0.06, "{fixed} of {ahead}");
    assert!((turned / ahead - 1.0).abs() < 0.03, "{turned} of {ahead}");
}

#[wasm_bindgen_test]
async fn from_above_only_a_spherical_tree_shows_its_whole_picture() {
    let (upright, _) = orange(&lone_tree("mode=cylindrical&camera=0,82,30").await);
    let (leaning, _) = orange(&lone_tree("mode=spherical&camera=0,82,30").await);
    assert!(leaning > 3 * upright, "{leaning} against {upright}");
}

#[wasm_bindgen_test]
async fn the_eye_can_be_dragged_round_the_plan_and_the_tree_over_the_ground() {
    let mut lab = Lab::open("billboards").await;
    for (key, by) in [("eye", vec2(-60.0, -20.0)), ("tree", vec2(40.0, 15.0))] {
        let from = lab.locate("handles", key);
        assert!(lab.drag(key, by).locate("handles", key).distance(from + by) < 1.5, "{key}");
    }
}

#[wasm_bindgen_test]
async fn without_sorting_far_trees_are_painted_over_the_nearest() {
    // The marked tree is planted first, so every other is drawn after it.
    let mut lab = Lab::open("billboards").await;
    let (sorted, _) = orange(&lab.capture());
    let (unsorted, _) = orange(&lab.set("unsorted=1").capture());
    assert!((unsorted as f32) < 0.7 * sorted as f32, "{unsorted} of {sorted}");
}
