#include "core/html/myhtml.h"

#include <myhtml/myhtml.h>

#include <algorithm>
#include <csetjmp>
#include <unordered_map>

#include "core/base/handle.h"
#include "core/text/ascii.h"

namespace trawl {
namespace {

using Tree = Handle<myhtml_tree_t, myhtml_tree_destroy>;

/// What the tree builder's callback learns and the finished tree does not show.
struct Observations {
  std::size_t nodes = 0, depth = 0;
  std::jmp_buf escape;
  std::unordered_map<const myhtml_tree_node_t*, const myhtml_tree_node_t*> form_of_control;
};

void on_insert(myhtml_tree_t* tree, myhtml_tree_node_t* node, void* context) {
  auto& seen = *static_cast<Observations*>(context);
  seen.depth = std::max<std::size_t>(+tree->open_elements->length, +tree->active_formatting->length);
  // Deep nesting takes myhtml quadratic time, and it has no way to be stopped. Only its own frames lie in between.
  if (++seen.nodes > most_nodes || seen.depth > deepest_nesting) std::longjmp(seen.escape, 1);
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

/// The markup goes in whole, as myhtml misreads some tokens that a chunk cuts in two.
void parse(myhtml_tree_t* tree, std::string_view markup, Observations& seen) {
  myhtml_callback_tree_node_insert_set(tree, on_insert, &seen);
  if (setjmp(seen.escape) != 0) check_page_limits(seen.depth, seen.nodes);
  if (myhtml_parse(tree, MyENCODING_UTF_8, markup.begin(), markup.size()) != MyCORE_STATUS_OK) throw std::bad_alloc();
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
  if (encoding == MyENCODING_UTF_8) return std::string(utf8);
  std::size_t length = 0;
  const char* name = myencoding_name_by_id(encoding, &length);
  if (!name) return std::nullopt;
  // myhtml has them all in capitals, and a form's `_charset_` shows the standard's own spelling.
  if (encoding == MyENCODING_BIG5 || encoding == MyENCODING_SHIFT_JIS) {
    return encoding == MyENCODING_BIG5 ? "Big5" : "Shift_JIS";
  }
  const auto lower = to_lower(name);
  return lower.starts_with("windows") || lower.starts_with("x-") || lower == "gb18030" || lower == "macintosh" ? lower
                                                                                                               : name;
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
