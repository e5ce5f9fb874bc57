// Plays any game of the catalogue in a window: `play [SPEC]`. Click to move. Backspace takes a turn
// back, Enter starts again, and the left and right arrows go through the catalogue.
//
//   c++ -std=c++17 -O2 main.cpp $(pkg-config --cflags --libs sdl2 parlour) -pthread -o play

#include "table.hpp"

#include <cstdio>
#include <random>

// SDL's triangles have hard edges, so they are painted larger and scaled down.
static void present(SDL_Window *window, SDL_Renderer *renderer, Table &table) {
    const int density = 2;
    int width, height;
    SDL_GetWindowSize(window, &width, &height);
    auto large = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, width * density, height * density);
    SDL_SetTextureScaleMode(large, SDL_ScaleModeLinear);
    SDL_SetRenderTarget(renderer, large);
    table.paint(width, height, large ? density : 1);
    SDL_SetRenderTarget(renderer, nullptr);
    SDL_RenderCopy(renderer, large, nullptr, nullptr);
    SDL_RenderPresent(renderer);
    SDL_DestroyTexture(large);
}

// From 1, a beginner, to PARLOUR_MAX_LEVEL.
constexpr uint32_t bot_level = 4;

static void run(SDL_Window *window, SDL_Renderer *renderer, std::string spec) {
    std::unique_ptr<Table> table;
    size_t game = 0, games = parlour_game_count();
    for (uint64_t last = SDL_GetTicks64();;) {
        if (!table) {
            table = std::make_unique<Table>(renderer, spec.c_str(), std::random_device()(), bot_level);
            SDL_SetWindowTitle(window, spec.c_str());
        }
        uint64_t now = SDL_GetTicks64();
        table->advance((now - last) / 1000.0f);
        present(window, renderer, *table);
        last = now;

        SDL_WaitEventTimeout(nullptr, table->waits_for_a_click() ? 1000 : 10);
        if (table->waits_for_a_click()) last = SDL_GetTicks64();
        for (SDL_Event event; table && SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT) return;
            table->handle(event);
            auto key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (key == SDLK_LEFT || key == SDLK_RIGHT) {
                game = (game + (key == SDLK_LEFT ? games - 1 : 1)) % games;
                spec = parlour_game_id(game);
            }
            if (key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_RETURN) table.reset();
        }
    }
}

int main(int count, char **arguments) {
    SDL_Window *window;
    SDL_Renderer *renderer;
    int status = 0;
    try {
        if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(760, 820, SDL_WINDOW_RESIZABLE, &window, &renderer)) {
            throw std::runtime_error(SDL_GetError());
        }
        run(window, renderer, count > 1 ? arguments[1] : parlour_game_id(0));
    } catch (const std::exception &error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        status = 1;
    }
    SDL_Quit();
    return status;
}
