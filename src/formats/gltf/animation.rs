//! Animations. A model opens without any channel that is broken.

use std::collections::BTreeMap;

use glam::Vec4;
use gltf::json::accessor::Type;
use gltf::json::{self, Index};

use super::accessor::Accessor;
use super::document::{Document, invalid, typed};
use crate::formats::Diagnostic;
use crate::formats::limits::{RIG_CLIPS, RIG_KEYS, check_number};
use crate::formats::node::Node;
use crate::world::{Clip, Interpolation, Property, Track};

/// For each node of the scene, the nodes of the rig that stand for it.
type Uses = BTreeMap<Index<json::Node>, Vec<u32>>;

/// Those that move something in the scene.
pub fn clips(document: &Document, uses: &Uses) -> Vec<Clip> {
    let count_of = |list: &Node| match list.value.is_null() {
        true => 0,
        false => document.or_note(list.list()).map_or(0, <[_]>::len),
    };
    let animations = document.root.field("animations");
    let (mut clips, mut room) = (Vec::new(), RIG_KEYS);
    for animation in (0..count_of(&animations)).map(|number| animations.item(number)) {
        let (channels, mut tracks) = (animation.field("channels"), Vec::new());
        for channel in (0..count_of(&channels)).map(|number| channels.item(number)) {
            let read = tracks_of(document, &animation, &channel, uses, &mut room);
            tracks.extend(document.or_note(read).unwrap_or_default());
        }
        let ends = tracks.iter().filter_map(|track| track.times.last().copied());
        let Some(seconds) = ends.reduce(f32::max) else { continue };
        if clips.len() == RIG_CLIPS {
            document.note(Diagnostic::new("", "limit.clips", &[&RIG_CLIPS]));
            break;
        }
        let name = animation.value["name"].as_str().unwrap_or_default().chars().take(40).collect();
        clips.push(Clip { name, seconds, tracks });
    }
    clips
}

/// `room` is for how many more keys.
fn tracks_of(
    document: &Document,
    animation: &Node,
    channel: &Node,
    uses: &Uses,
    room: &mut usize,
) -> Result<Vec<Track>, Diagnostic> {
    let target = channel.field("target");
    // With no node, it is for an extension.
    let Some(node) = typed::<Option<_>>(target.field("node"))? else { return Ok(Vec::new()) };
    document.nodes.check(node).map_err(|flaw| flaw.at(target.place()))?;
    let Some(uses) = uses.get(&node) else { return Ok(Vec::new()) };
    let (property, kind) = match target.field("path").text()? {
        "translation" => (Property::Translation, Type::Vec3),
        "rotation" => (Property::Rotation, Type::Vec4),
        "scale" => (Property::Scale, Type::Vec3),
        "weights" => return Err(Diagnostic::new("", "gltf.morphing", &[])),
        _ => return Err(invalid(target.field("path"))),
    };
    let samplers = animation.field("samplers");
    let last = samplers.list()?.len().saturating_sub(1) as u32;
    let sampler = samplers.item(channel.field("sampler").whole(0..=last)? as usize);
    let interpolation = match typed::<Option<String>>(sampler.field("interpolation"))?.as_deref() {
        Some("STEP") => Interpolation::Step,
        Some("LINEAR") | None => Interpolation::Linear,
        Some("CUBICSPLINE") => Interpolation::Cubic,
        _ => return Err(invalid(sampler.field("interpolation"))),
    };

    let placed = |flaw: Diagnostic| flaw.at(sampler.place());
    let open = |key, kind, least| {
        Accessor::open(document, typed(sampler.field(key))?, &[kind], least).map_err(placed)
    };
    let input = open("input", Type::Scalar, 1)?;
    *room = room
        .checked_sub(input.count.saturating_mul(uses.len()))
        .ok_or_else(|| Diagnostic::new("", "limit.keys", &[&(RIG_KEYS / 1_000_000)]))?;
    // A cubic key is three elements: the slope before it, its value, and the slope after it.
    let each = if interpolation == Interpolation::Cubic { 3 } else { 1 };
    let output = open("output", kind, each * input.count)?;
    let column = |accessor: &Accessor, first: usize, step: usize| {
        let element = |key| {
            let element = accessor.vector(first + step * key);
            element.to_array().into_iter().try_for_each(check_number).map_err(placed)?;
            Ok(element.as_vec4())
        };
        (0..input.count).map(element).collect::<Result<Vec<Vec4>, Diagnostic>>()
    };
    let times = Vec::from_iter(column(&input, 0, 1)?.iter().map(|time| time.x));
    if !times.is_sorted() {
        return Err(sampler.diagnostic("gltf.times", &[]));
    }
    let mut values = column(&output, each / 2, each)?;
    let slopes = |first| if each == 3 { column(&output, first, 3) } else { Ok(Vec::new()) };
    if property == Property::Rotation && each == 1 {
        values.iter_mut().for_each(|value| *value = value.normalize_or(Vec4::W));
    }
    let (arriving, leaving) = (slopes(0)?, slopes(2)?);
    let track = Track { node: 0, property, interpolation, times, values, arriving, leaving };
    Ok(uses.iter().map(|&node| Track { node, ..track.clone() }).collect())
}
