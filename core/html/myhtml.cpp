#include "core/html/myhtml.h"

#include <myhtml/myhtml.h>

#include <unordered_map>

#include "core/base/handle.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

using Tree = Handle<myhtml_tree_t, myhtml_tree_destroy>;

/// What the tree builder's callback learns and the finished tree does not show.
struct Observations {
  std::size_t nodes = 0;
  std::unordered_map<const myhtml_tree_node_t*, const myhtml_tree_node_t*> form_of_control;
};

void on_insert(myhtml_tree_t* tree, myhtml_tree_node_t* node, void* context) {
  auto& seen = *static_cast<Observations*>(context);
  ++seen.nodes;
  const auto tag = node->tag_id;
  if (tree->node_form &&
      (tag == MyHTML_TAG_INPUT || tag == MyHTML_TAG_SELECT || tag == MyHTML_TAG_TEXTAREA || tag == MyHTML_TAG_BUTTON)) {
    seen.form_of_control.emplace(node, tree->node_form);
  }
}

Tree new_tree() {
  thread_local const auto engine = [] {
    Handle<myhtml_t, myhtml_destroy> made(myhtml_create());
    myhtml_init(made.get(), MyHTML_OPTIONS_PARSE_MODE_SINGLE, 1, 0);
    return made;
  }();
  Tree tree(myhtml_tree_create());
  if (myhtml_tree_init(tree.get(), engine.get()) != MyCORE_STATUS_OK) throw std::bad_alloc();
  return tree;
}

/// Deep nesting takes myhtml quadratic time, so it gets the markup in pieces and is watched between them.
void parse(myhtml_tree_t* tree, std::string_view markup, Observations& seen) {
  constexpr std::size_t piece_size = 8192;
  myhtml_callback_tree_node_insert_set(tree, on_insert, &seen);
  myhtml_encoding_set(tree, MyENCODING_UTF_8);
  while (!markup.empty()) {
    const auto piece = markup.substr(0, piece_size);
    if (myhtml_parse_chunk(tree, piece.begin(), piece.size()) != MyCORE_STATUS_OK) throw std::bad_alloc();
    check_page_limits(std::max<std::size_t>(+tree->open_elements->length, +tree->active_formatting->length),
                      seen.nodes);
    markup.remove_prefix(piece.size());
  }
  myhtml_parse_chunk_end(tree);
}

std::string_view view(const mycore_string_t& string) { return {string.data, string.data ? string.length : 0}; }

class Copier {
 public:
  Copier(myhtml_tree_t* tree, const Observations& seen, DocumentBuilder& builder)
      : tree_(tree), seen_(seen), builder_(builder) {}

  void copy(const myhtml_tree_node_t* node) {
    if (node->tag_id == MyHTML_TAG__TEXT && node->token) builder_.add_text(view(node->token->str));
    if (node->tag_id <= MyHTML_TAG__DOCTYPE) return;
    std::size_t length = 0;
    const char* name = myhtml_tag_name_by_id(tree_, node->tag_id, &length);
    const NodeId id = builder_.open({name, length});
    for (auto* attribute = node->token ? node->token->attr_first : nullptr; attribute; attribute = attribute->next) {
      builder_.add_attribute(view(attribute->key), view(attribute->value));
    }
    if (node->tag_id == MyHTML_TAG_FORM) forms_.emplace(node, id);
    if (const auto owner = seen_.form_of_control.find(node); owner != seen_.form_of_control.end()) {
      controls_.emplace_back(id, owner->second);
    }
    if (node->tag_id != MyHTML_TAG_TEMPLATE) {
      for (const auto* child = node->child; child; child = child->next) copy(child);
    }
    builder_.close();
  }

  /// Done last, since a control that was moved out of a table stands before its form.
  void associate_forms() {
    for (const auto& [control, form] : controls_) {
      if (const auto id = forms_.find(form); id != forms_.end()) builder_.associate_form(control, id->second);
    }
  }

 private:
  myhtml_tree_t* tree_;
  const Observations& seen_;
  DocumentBuilder& builder_;
  std::unordered_map<const myhtml_tree_node_t*, NodeId> forms_;
  std::vector<std::pair<NodeId, const myhtml_tree_node_t*>> controls_;
};

std::optional<std::string> name_of(myencoding_t encoding) {
  if (encoding == MyENCODING_NOT_DETERMINED) return std::nullopt;
  if (encoding == MyENCODING_UTF_8 || encoding == MyENCODING_DEFAULT) return std::string(utf8);
  std::size_t length = 0;
  const char* name = myencoding_name_by_id(encoding, &length);
  return name ? std::optional<std::string>(name) : std::nullopt;
}

}  // namespace

void build_tree(std::string_view markup, DocumentBuilder& builder) {
  if (markup.empty()) return;
  // Setting a tree up costs more than a small page does, so each thread keeps one. A failed parse discards it.
  thread_local Tree spare;
  Tree tree = spare ? std::move(spare) : new_tree();
  Observations seen;
  parse(tree.get(), markup, seen);
  if (tree->node_html) {
    Copier copier(tree.get(), seen, builder);
    copier.copy(tree->node_html);
    copier.associate_forms();
  }
  myhtml_callback_tree_node_insert_set(tree.get(), nullptr, nullptr);
  myhtml_tree_clean(tree.get());
  spare = std::move(tree);
}

std::optional<std::string> encoding_for_label(std::string_view label) {
  const auto name = to_lower(trim(label));
  myencoding_t encoding = MyENCODING_NOT_DETERMINED;
  if (name.empty() || !myencoding_by_name(name.data(), name.size(), &encoding)) return std::nullopt;
  return name_of(encoding);
}

std::optional<std::string> encoding_in_meta(std::string_view bytes) {
  // The scan reads a little past a tag that the end cuts off, so it gets a copy with room to spare.
  auto padded = std::string(bytes).append(16, '\0');
  return name_of(myencoding_prescan_stream_to_determine_encoding(padded.data(), bytes.size()));
}

}  // namespace trawl
