// Plays the SDL2 example without a display, by mouse events, and loads each game's SVG in SDL_image.
//   drive                        every game, for a few clicks
//   drive FOLDER CLICKS SPEC...  these games, with a screenshot of each and its SVG as PNG

#include "../../examples/sdl2/table.hpp"

#include <SDL_image.h>

#include <cstdio>
#include <cstring>
#include <random>

static void require(bool holds, const char *what) {
    if (!holds) throw std::runtime_error(what);
}

static void click_somewhere(Table &table, std::mt19937 &random) {
    size_t count;
    parlour_drawing_spots(table.drawing(), nullptr, 0, &count, nullptr);
    require(count > 0, "there is nothing to click");
    std::vector<parlour_rect> spots(count);
    check(parlour_drawing_spots(table.drawing(), spots.data(), count, nullptr, nullptr));
    auto spot = spots[random() % count];
    auto [x, y] = table.in_window(spot.x + spot.width / 2, spot.y + spot.height / 2);
    SDL_Event event{};
    event.button.type = SDL_MOUSEBUTTONDOWN;
    event.button.x = std::lround(x);
    event.button.y = std::lround(y);
    SDL_PushEvent(&event);
    while (SDL_PollEvent(&event)) table.handle(event);
}

// Until the person has made `clicks` clicks and a move, or the game has gone on long without them.
static void play(Table &table, int clicks, int size) {
    std::mt19937 random(1);
    table.paint(size, size, 1);
    bool has_moved = false;
    for (int made = 0; parlour_match_turn(table.game()) != PARLOUR_OVER; table.advance(10)) {
        size_t plies = parlour_match_plies(table.game());
        if (!table.waits_for_a_click()) {
            if (made == 0 && plies >= 60) return;
            continue;
        }
        if (made >= clicks && has_moved) return;
        require(made++ < clicks + 100, "clicks make no move");
        // The room for buttons may have grown.
        if (!has_moved || made == clicks) table.paint(size, size, 1);
        click_somewhere(table, random);
        if (parlour_match_plies(table.game()) > plies && !has_moved) {
            has_moved = true;
            table.advance(0.1f);
            table.paint(size, size, 1);
        }
    }
}

// The share of the pixels that differ plainly.
static double difference(SDL_Surface *one, SDL_Surface *other) {
    auto first = static_cast<uint8_t *>(one->pixels), second = static_cast<uint8_t *>(other->pixels);
    int differing = 0;
    for (int at = 0; at < 4 * one->w * one->h; at += 4) {
        differing += std::abs(first[at] - second[at]) + std::abs(first[at + 1] - second[at + 1]) > 120;
    }
    return double(differing) / (one->w * one->h);
}

// The SVG in SDL_image must look like the triangles of the same drawing.
static void compare_svg(const parlour_match *match, const std::string &file) {
    parlour_style *style;
    parlour_drawing *made;
    check(parlour_style_new(PARLOUR_DRAW_OUTLINES, &style, nullptr));
    check(parlour_match_drawing(match, 0, 0, style, &made, nullptr));
    parlour_style_free(style);
    Drawing drawing(made, parlour_drawing_free);
    std::vector<char> svg(1 << 21);
    check(parlour_drawing_svg(made, svg.data(), svg.size(), nullptr, nullptr));
    SDL_Surface *loaded = IMG_Load_RW(SDL_RWFromConstMem(svg.data(), int(std::strlen(svg.data()))), 1);
    require(loaded, SDL_GetError());

    SDL_Surface *painted = SDL_CreateRGBSurfaceWithFormat(0, loaded->w, loaded->h, 32, loaded->format->format);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(painted);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    parlour_rect bounds;
    check(parlour_drawing_bounds(made, &bounds, nullptr));
    std::vector<SDL_Vertex> vertices;
    for (int layer : {PARLOUR_LAYER_TABLE, PARLOUR_LAYER_SCENE, PARLOUR_LAYER_MARKS}) {
        for (auto it : mesh_of(drawing, layer)) {
            SDL_FPoint at = {(it.x - bounds.x) / bounds.width * loaded->w + 0.5f, (it.y - bounds.y) / bounds.height * loaded->h + 0.5f};
            vertices.push_back({at, {it.red, it.green, it.blue, it.alpha}, {}});
        }
    }
    SDL_RenderGeometry(renderer, nullptr, vertices.data(), int(vertices.size()), nullptr, 0);
    SDL_RenderFlush(renderer);
    double differing = difference(loaded, painted);
    if (!file.empty()) IMG_SavePNG(loaded, file.c_str());
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(painted);
    SDL_FreeSurface(loaded);
    require(differing < 0.12, "SDL_image draws the SVG differently");
}

int main(int count, char **arguments) {
    bool shoots = count > 3;
    std::vector<std::string> specs(arguments + (shoots ? 3 : count), arguments + count);
    for (size_t game = 0; !shoots && game < parlour_game_count(); game++) specs.push_back(parlour_game_id(game));
    int size = shoots ? 1400 : 320, failures = 0;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(size, size, 0, &window, &renderer)) {
        return std::fprintf(stderr, "%s\n", SDL_GetError()), 1;
    }
    for (size_t index = 0; index < specs.size(); index++) {
        const auto &spec = specs[index];
        try {
            Table table(renderer, spec.c_str(), 1, 1);
            play(table, shoots ? std::atoi(arguments[2]) : 3, size);
            require(parlour_match_plies(table.game()) > 0, "nothing was played");
            std::string file = shoots ? std::string(arguments[1]) + "/" + spec : "";
            if (shoots || index % 8 == 0) compare_svg(table.game(), shoots ? file + ".svg.png" : "");
            if (!shoots) continue;
            table.paint(size, size, 1);
            SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, size, size, 24, SDL_PIXELFORMAT_RGB24);
            SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGB24, shot->pixels, shot->pitch);
            require(IMG_SavePNG(shot, (file + ".png").c_str()) == 0, SDL_GetError());
            SDL_FreeSurface(shot);
        } catch (const std::exception &error) {
            std::fprintf(stderr, "%s: %s\n", spec.c_str(), error.what());
            failures++;
        }
    }
    std::printf("%zu of %zu games were played in SDL2\n", specs.size() - failures, specs.size());
    SDL_Quit();
    return failures > 0;
}
