// A match of any game between the person in seat 0 and the bot in all others.

#pragma once

#include "animation.hpp"

#include <future>
#include <string>

class Table {
public:
    static constexpr int32_t person = 0;

    Table(SDL_Renderer *renderer, const char *spec, uint64_t seed, uint32_t level) : renderer(renderer) {
        std::shared_ptr<parlour_error> error(parlour_error_new(), parlour_error_free);
        parlour_match *opened;
        if (parlour_match_new(spec, seed, &opened, error.get()) != PARLOUR_OK) {
            throw std::runtime_error(parlour_error_message(error.get()));
        }
        match.reset(opened, parlour_match_free);
        parlour_style *made;
        check(parlour_style_new(PARLOUR_DRAW_BUTTONS, &made, nullptr));
        style.reset(made, parlour_style_free);
        check(parlour_match_set_cancel(match.get(), cancel.get()));
        check(parlour_search_set_level(search.get(), level));
        check(parlour_search_set_time(search.get(), 1500));
        show(nullptr);
        table = mesh_of(animation.drawing, PARLOUR_LAYER_TABLE);
    }

    Table(const Table &) = delete;
    ~Table() { stop_the_bot(); }

    // A click plays; Backspace takes back the person's last turn.
    void handle(const SDL_Event &event) {
        if (event.type == SDL_MOUSEBUTTONDOWN && waits_for_a_click()) {
            int64_t action;
            float x = (event.button.x - corner.x) / scale, y = (event.button.y - corner.y) / scale;
            check(parlour_drawing_click(animation.drawing.get(), x, y, &action, nullptr));
            marks = mesh_of(animation.drawing, PARLOUR_LAYER_MARKS);
            if (action == PARLOUR_NO_ACTION) return;
            check(parlour_match_act(match.get(), action, nullptr, nullptr));
            parlour_effects *effects;
            check(parlour_effects_of_action(match.get(), person, &effects, nullptr));
            show(effects);
        } else if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_BACKSPACE) {
            stop_the_bot();
            if (parlour_match_undo_turn(match.get(), person, nullptr) == PARLOUR_OK) show(nullptr);
        }
    }

    // Lets time pass. Once the pieces are at rest, chance or the bot goes on.
    void advance(float seconds) {
        int32_t turn = parlour_match_turn(match.get());
        bool is_dealing = was_chance && turn == PARLOUR_CHANCE && !animation.throws();
        share += (is_dealing ? 8 : 1) * seconds / animation.seconds();
        if (share < 1 || turn == person || turn == PARLOUR_OVER) return;
        if (turn == PARLOUR_CHANCE) {
            check(parlour_match_play_random(match.get(), nullptr));
        } else if (!bot.valid()) {
            check(parlour_search_set_seed(search.get(), parlour_match_plies(match.get())));
            // The match is only read while the bot thinks, and such calls may run at once.
            bot = std::async(std::launch::async, [this] { return best_move(); });
            return;
        } else if (bot.wait_for(std::chrono::milliseconds(1)) == std::future_status::ready) {
            check(parlour_match_play(match.get(), bot.get().c_str(), nullptr));
        } else {
            return;
        }
        parlour_effects *effects = nullptr;
        parlour_effects_of_ply(match.get(), -1, person, &effects, nullptr);
        show(effects);
        was_chance = turn == PARLOUR_CHANCE;
    }

    // Paints it into a window of this size, on a target that has `density` pixels to each of its.
    void paint(int width, int height, float density) {
        scale = std::min(width / room.width, height / room.height);
        corner = {(width - room.width * scale) / 2 - room.x * scale, (height - room.height * scale) / 2 - room.y * scale};
        SDL_SetRenderDrawColor(renderer, 38, 34, 30, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
        paint(table, density);
        paint(animation.at(share), density);
        if (share >= 1) paint(marks, density);
    }

    bool waits_for_a_click() const { return share >= 1 && parlour_match_turn(match.get()) == person; }
    const parlour_match *game() const { return match.get(); }
    const parlour_drawing *drawing() const { return animation.drawing.get(); }
    SDL_FPoint in_window(float x, float y) const { return {corner.x + x * scale, corner.y + y * scale}; }

private:
    // Begins the way to the present position, and frees `effects`.
    void show(parlour_effects *effects) {
        std::shared_ptr<parlour_effects> owned(effects, parlour_effects_free);
        parlour_drawing *drawing;
        check(parlour_match_drawing(match.get(), person, person, style.get(), &drawing, nullptr));
        animation = Animation(animation, Drawing(drawing, parlour_drawing_free), effects);
        marks = mesh_of(animation.drawing, PARLOUR_LAYER_MARKS);
        share = 0;
        was_chance = false;
        // Buttons come and go; keeping their room keeps the board still.
        float height = room.height;
        check(parlour_drawing_bounds(drawing, &room, nullptr));
        room.height = std::max(room.height, height);
    }

    void paint(const Mesh &mesh, float density) {
        std::vector<SDL_Vertex> vertices;
        for (auto it : mesh) {
            auto [x, y] = in_window(it.x, it.y);
            vertices.push_back({{x * density, y * density}, {it.red, it.green, it.blue, it.alpha}, {}});
        }
        SDL_RenderGeometry(renderer, nullptr, vertices.data(), int(vertices.size()), nullptr, 0);
    }

    std::string best_move() const {
        size_t index;
        char text[4096];
        check(parlour_match_best_move_by(match.get(), search.get(), &index, nullptr));
        check(parlour_match_move_text(match.get(), index, text, sizeof text, nullptr));
        return text;
    }

    void stop_the_bot() {
        parlour_cancel_set(cancel.get(), true);
        bot = {};  // This waits for the thread.
        parlour_cancel_set(cancel.get(), false);
    }

    SDL_Renderer *renderer;
    std::shared_ptr<parlour_search> search{parlour_search_new(), parlour_search_free};
    std::shared_ptr<parlour_cancel> cancel{parlour_cancel_new(), parlour_cancel_free};
    std::shared_ptr<parlour_match> match;
    std::shared_ptr<parlour_style> style;
    std::future<std::string> bot;
    Animation animation;
    Mesh table, marks;
    float share = 0, scale = 1;
    bool was_chance = false;
    SDL_FPoint corner{};
    parlour_rect room{};
};
