#include "bench/discovery/plot.h"

#include <fmt/core.h>

#include <cmath>

namespace trawl {
namespace {

constexpr double width = 340, height = 220, left = 55, top = 15, panel_width = 430;

std::string text(double x, double y, std::string_view anchor, std::string_view content,
                 std::string_view colour = "#333") {
  return fmt::format("<text x='{:.0f}' y='{:.0f}' text-anchor='{}' fill='{}'>{}</text>\n", x, y, anchor, colour,
                     content);
}

/// 1, 2 or 5 times a power of ten, and at least a fifth of `most`.
double tick_for(double most) {
  const double power = std::pow(10, std::floor(std::log10(most / 5)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power * 5 >= most) return factor * power;
  }
  return 10 * power;
}

std::string draw(const Panel& panel, double interfaces) {
  const double tick = tick_for(static_cast<double>(std::max(panel.ours.back(), panel.baseline.back())));
  std::string svg;
  for (int step = 0; step <= 5; ++step) {
    const double y = height * (1 - step / 5.0);
    svg += fmt::format("<path d='M0 {:.0f}h{}' stroke='#ddd'/>\n", y, width);
    svg += text(-6, y + 4, "end", fmt::format("{:.0f}", interfaces * step / 5));
    svg += text(width * step / 5, height + 18, "middle", fmt::format("{:.0f}", tick * step));
  }
  svg += text(width / 2, height + 38, "middle", panel.requests);
  svg += "<g transform='rotate(-90)'>" + text(-height / 2, -36, "middle", "interfaces found") + "</g>\n";
  const auto line = [&](const Curve& curve, std::string_view name, std::string_view colour, double name_y) {
    std::string path = fmt::format("M0 {}", height);
    double found = 0;
    for (const long requests : curve) {
      path += fmt::format("H{:.1f}V{:.1f}", width * static_cast<double>(requests) / (5 * tick),
                          height * (1 - ++found / interfaces));
    }
    return fmt::format("<path d='{}' fill='none' stroke='{}' stroke-width='2'/>\n", path, colour) +
           text(width, name_y, "end", name, colour);
  };
  return svg + line(panel.baseline, panel.baseline_name, "#b45309", height - 10) +
         line(panel.ours, "trawl", "#1d4ed8", height - 28);
}

}  // namespace

std::string plot(const std::vector<Panel>& panels, long interfaces) {
  auto svg = fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' font-family='sans-serif' font-size='13'>\n"
      "<rect width='100%' height='100%' fill='white'/>\n",
      panel_width * static_cast<double>(panels.size()), height + 65);
  double x = left;
  for (const auto& panel : panels) {
    svg +=
        fmt::format("<g transform='translate({} {})'>\n{}</g>\n", x, top, draw(panel, static_cast<double>(interfaces)));
    x += panel_width;
  }
  return svg + "</svg>\n";
}

}  // namespace trawl
