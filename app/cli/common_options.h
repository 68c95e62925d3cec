#pragma once

#include <memory>

#include "app/cli/arguments.h"
#include "core/domain/pack.h"

namespace trawl {

class Classifier;
class Judge;
class Store;
class Web;

Option json_option();
Option db_option();
Option domain_option();
Option workers_option();
Option judge_option();
Option classifier_option();

std::vector<Option> joined(const std::vector<std::vector<Option>>& lists);

/// `own`, and after them `--json` and the options of every command that reads pages.
std::vector<Option> with_web_options(std::vector<Option> own);

/// The options for a suggested command to reach the same store and the same sites.
std::string carried_options(const Arguments& arguments);

/// A `Loop` has to exist for as long as the result.
std::unique_ptr<Web> open_web(const Arguments& arguments);

/// Only a command that adds sources may `create` it: for the others a missing file is a wrong path.
std::unique_ptr<Store> open_store(const Arguments& arguments, bool create);

/// The file that `--judge` names, whether or not it exists.
std::string judge_path(const Arguments& arguments);
/// The built-in judge, unless the user has named or trained one.
Judge open_judge(const Arguments& arguments);

/// The same two for `--classifier`.
std::string classifier_path(const Arguments& arguments);
Classifier open_classifier(const Arguments& arguments);

Pack required_pack(const Arguments& arguments);
std::optional<Pack> optional_pack(const Arguments& arguments);

}  // namespace trawl
