// SDL's objects, each freed by its owner.
#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace hopline::client {

template <auto Release>
struct Releaser {
  void operator()(auto* object) const { Release(object); }
};

template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

using Surface = Handle<SDL_Surface, SDL_FreeSurface>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;

inline std::runtime_error sdl_error(const std::string& what) {
  return std::runtime_error(what + ": " + SDL_GetError());
}

// What SDL has just made. Throws with its reason if it made nothing.
template <class T>
T* checked(T* object, const std::string& what) {
  if (!object) throw sdl_error(what);
  return object;
}

// A texture, and its size in pixels.
struct Image {
  Texture texture;
  int width = 0;
  int height = 0;

  Image() = default;
  Image(SDL_Renderer* renderer, const Surface& surface)
      : texture(SDL_CreateTextureFromSurface(renderer, surface.get())),
        width(surface->w),
        height(surface->h) {}
};

}  // namespace hopline::client
