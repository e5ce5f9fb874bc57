// One step of a match on the screen: the triangles of a drawing, and how its pieces get there from
// the drawing before.

#pragma once

#include <SDL.h>
#include <parlour.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

inline void check(parlour_status status) {
    if (status != PARLOUR_OK) throw std::runtime_error(parlour_status_text(status));
}

using Drawing = std::shared_ptr<parlour_drawing>;
using Mesh = std::vector<parlour_vertex>;

inline Mesh mesh_of(const Drawing &drawing, int layer) {
    const float tolerance = 0.004f;
    for (size_t size = 1 << 15;;) {
        Mesh mesh(size);
        auto status = parlour_drawing_triangles(drawing.get(), layer, tolerance, mesh.data(), size, &size, nullptr);
        if (status == PARLOUR_BUFFER_TOO_SMALL) continue;
        check(status);
        mesh.resize(size);
        return mesh;
    }
}

class Animation {
public:
    Drawing drawing;

    Animation() = default;

    // `effects` may be null, as after an undo: pieces then slide straight.
    Animation(const Animation &last, Drawing next, const parlour_effects *effects)
        : drawing(std::move(next)), scene(mesh_of(drawing, PARLOUR_LAYER_SCENE)), before(last.drawing) {
        auto starts = places_in(before), ends = places_in(drawing);
        for (auto [id, start] : starts) {
            if (ends.count(id)) routes[id] = {start};
        }
        for (size_t index = 0; auto effect = parlour_effects_get(effects, index); index++) {
            if (effect->kind == PARLOUR_EFFECT_THROWN) thrown.push_back(effect->die);
            if (effect->kind != PARLOUR_EFFECT_MOVED || !routes.count(effect->id)) continue;
            auto &route = routes[effect->id];
            for (size_t stop = 1; stop < effect->route_length; stop++) {
                parlour_rect cell;
                check(parlour_drawing_place(before.get(), effect->route[stop], &cell, nullptr));
                route.push_back({cell.x + cell.width / 2, cell.y + cell.height / 2, ends[effect->id].size});
            }
        }
        for (auto &[id, route] : routes) {
            // The last stop is the piece's own place, not the middle of its cell.
            if (route.size() > 1) route.pop_back();
            route.push_back(ends[id]);
            hops = std::max(hops, route.size() - 1);
        }
        for (auto corner : last.scene) {
            auto id = shape_of(before, corner).id;
            if (id != 0 && !ends.count(id)) leaving.push_back(corner);
        }
    }

    bool throws() const { return !thrown.empty(); }
    float seconds() const { return 0.15f + 0.2f * std::sqrt(float(hops)); }

    // The scene when `share` of the animation has passed.
    Mesh at(float share) const {
        if (share >= 1 || !before) return scene;
        share = share * share * (3 - 2 * share);
        Mesh lying, lifted;
        for (auto corner : scene) {
            const auto &shape = shape_of(drawing, corner);
            Place end = {shape.anchor_x, shape.anchor_y, shape.anchor_size}, now = end;
            float turn = 0;
            if (auto route = routes.find(shape.id); route != routes.end()) {
                now = along(route->second, share);
            } else if (shape.id != 0) {
                corner.alpha *= share;
                now.size *= 1.3f - 0.3f * share;
            } else if (std::count(thrown.begin(), thrown.end(), shape.die)) {
                turn = 4 * (share - 1);
            }
            float x = (corner.x - end.x) * now.size / end.size, y = (corner.y - end.y) * now.size / end.size;
            corner.x = now.x + x * std::cos(turn) - y * std::sin(turn);
            corner.y = now.y + x * std::sin(turn) + y * std::cos(turn);
            (std::hypot(now.x - end.x, now.y - end.y) > 0.001f ? lifted : lying).push_back(corner);
        }
        for (auto corner : leaving) {
            corner.alpha *= 1 - share;
            lying.push_back(corner);
        }
        lying.insert(lying.end(), lifted.begin(), lifted.end());
        return lying;
    }

private:
    struct Place {
        float x, y, size;
    };

    static const parlour_shape &shape_of(const Drawing &drawing, parlour_vertex corner) {
        return *parlour_drawing_shape(drawing.get(), PARLOUR_LAYER_SCENE, corner.shape);
    }

    // Where each piece lies, by its identity.
    static std::map<uint32_t, Place> places_in(const Drawing &drawing) {
        std::map<uint32_t, Place> places;
        for (size_t index = 0; auto shape = parlour_drawing_shape(drawing.get(), PARLOUR_LAYER_SCENE, index); index++) {
            if (shape->id != 0) places[shape->id] = {shape->anchor_x, shape->anchor_y, shape->anchor_size};
        }
        return places;
    }

    static Place along(const std::vector<Place> &route, float share) {
        size_t hop = std::min(size_t(share * (route.size() - 1)), route.size() - 2);
        float part = share * (route.size() - 1) - hop;
        Place from = route[hop], to = route[hop + 1];
        return {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part, from.size + (to.size - from.size) * part};
    }

    Mesh scene, leaving;
    Drawing before;
    std::map<uint32_t, std::vector<Place>> routes;
    std::vector<int32_t> thrown;
    size_t hops = 1;
};
