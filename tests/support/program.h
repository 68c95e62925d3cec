#pragma once

#include <functional>
#include <memory>

#include "core/base/files.h"
#include "core/base/process.h"

namespace trawl {

using Words = std::vector<std::string>;

struct Finished {
  int status = 0;
  std::string out, err;
};

/// A program with its output captured. `variables` add to our environment, from which `TRAWL_` settings are left out.
class Running {
 public:
  explicit Running(const Words& words, const std::filesystem::path& folder = {}, const Words& variables = {},
                   std::string_view input = {});

  void signal(int number) { process_->kill(number); }
  std::string output_so_far() const;
  Finished finish();

 private:
  TemporaryFolder files_;
  std::unique_ptr<Process> process_;
};

/// The path of a program in the build.
std::string built(const std::string& name);

/// A loopback port that nothing listens on.
int free_port();

/// Waits up to a minute for `condition`, and says whether it came true.
bool eventually(const std::function<bool()>& condition);
bool is_listening(int port);

}  // namespace trawl
