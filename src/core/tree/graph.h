// Links nodes into the game's one graph and out of it, at a cost that depends on the node alone.
#pragma once

#include "core/game/game.h"

namespace logros {

/// Neither function touches `Tree::nodes`, so that a node being rewritten keeps its place there.
Index linkNode(Game& game, Index tree, Boxed<NodeDefinition> definition, Index source);
Boxed<NodeDefinition> unlinkNode(Game& game, Index node);

/// A tree that is already defined keeps its settings, unless a mod defined it and this says more of it.
void defineTree(Game& game, TreeDefinition definition, Index source);
/// It stays while it holds another fragment's nodes.
void undefineTree(Game& game, Index tree);

}  // namespace logros
