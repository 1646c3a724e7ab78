#include "core/engine/engine.h"

#include <emscripten/bind.h>

EMSCRIPTEN_BINDINGS(engine) {
  using logros::Engine;
  emscripten::class_<Engine>("Engine")
      .constructor()
      .function("call", &Engine::call)
      .function("tick", &Engine::tick)
      .function("previous", &Engine::previous);
}
