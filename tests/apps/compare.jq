# Prints how trawl's interfaces differ from $expected, a list of attributes for each interface, in trawl's order.
#
# An expected attribute is found by `key`, that of one of its controls, or else by `label`. Its other entries are compared
# with those of `summary`. A string is a regular expression for the whole value, and a list is compared exactly, but
# `some_options` need only be among the options. An attribute that is not expected is a difference too.

def unless_stated: {use: "condition", required: false, concealed: false, depends_on: null};

def summary:
  . + {
    "label": (.label // "" | sub("[\\s:：*]+$"; "")),
    keys: [.controls[].key],
    roles: [.controls[].role],
    options: [.controls[].options[]?.text],
    suggestions: [.controls[].suggestions[]?.text]
  } | .some_options = .options;

def fits($name; $wanted):
  if $name == "some_options" then $wanted - . == []
  elif type == "string" and ($wanted | type) == "string" then test("^(?:\($wanted))$")
  else . == $wanted end;

def is($wanted):
  if $wanted.key then any(.keys[]; . == $wanted.key) else .label | fits("label"; $wanted.label) end;

def brief: tojson | if length > 90 then .[:90] + "…" else . end;

def differences($attributes):
  map(summary) as $found
  | ($attributes[] as $wanted
     | ($wanted.key // $wanted.label) as $title
     | ($found | map(select(is($wanted))) | first) as $match
     | if $match == null then "\($title) is missing"
       else unless_stated + $wanted | del(.key) | to_entries[] | . as {$key, $value}
         | select($match[$key] | fits($key; $value) | not)
         | "\($title): \($key) is \($match[$key] | brief), not \($value | brief)"
       end),
    ([$found[] | select(any(is($attributes[]); .) | not) | "\(.label | tojson) (\(.keys | join(" ")))"]
     | select(length > 0) | "not expected: \(join(", "))");

range([length, ($expected | length)] | max) as $i
| .[$i].attributes // [] | differences($expected[$i] // [])
