#include "discover/coverage/known_sites.h"

#include "core/base/error.h"
#include "core/input/input_stream.h"
#include "discover/crawl/link_reader.h"

namespace trawl {

Task<std::vector<Url>> read_known_sites(Web& web, const Pack& pack, const std::vector<std::string>& operands,
                                        const std::function<void(const std::string&)>& on_problem) {
  const LinkReader links(pack);
  const auto max_bytes = web.fetcher().settings().max_bytes;
  InputStream inputs(operands, Lists::of_sites, max_bytes);
  std::vector<Url> sites;
  while (auto input = inputs.next()) {
    if (!input->problem.empty()) {
      on_problem(input->problem);
      continue;
    }
    if (input->is_listed) {
      sites.push_back(*input->url);
      continue;
    }
    Response response;
    if (input->url) {
      response = co_await web.fetcher().get(*input->url);
    } else {
      response = read_saved_page(*input, max_bytes);
    }
    const auto page = co_await web.read(std::move(response), input->url ? Provenance::live : Provenance::saved);
    if (!page.response.ok()) throw Error("cannot read {}: {}", input->name, page.response.problem());
    for (auto& link : links.to_other_sites(*page.document, links_of(*page.document))) {
      sites.push_back(std::move(link.url));
    }
  }
  if (sites.empty()) throw Error("{} names no other site", operands.front());
  co_return sites;
}

}  // namespace trawl
