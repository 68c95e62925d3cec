#pragma once

#include "classify/interfaces/interfaces.h"

namespace trawl {

/// The interfaces of one state of a page, wanted and not.
InterfacePage interfaces_on(std::shared_ptr<const LoadedPage> page, const Reader& reader);

/// Goes through a rendered page as a person looking for its forms would: past its consent notice, into its toggles, and
/// through its tabs. A form that shows in several states is given once, from the one that shows most of it.
Task<InterfacePage> explore(Visit& visit, Workers& workers, const Reader& reader);

}  // namespace trawl
