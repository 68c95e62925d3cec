#include "core/domain/pack_file.h"
#include "core/html/parser.h"
#include "core/text/ascii.h"
#include "integrate/mediate/corrections.h"
#include "integrate/mediate/merged_options.h"
#include "integrate/mediate/ontology.h"
#include "tests/support/testing.h"

namespace trawl {
namespace {

std::vector<MappedSource> sources_of(const std::vector<std::string>& forms) {
  std::vector<MappedSource> sources;
  for (const auto& controls : forms) {
    const auto address = fmt::format("http://example.com/{}", sources.size() + 1);
    const auto page = parse_html("<meta charset=utf-8><form>" + controls, parse_url(address));
    const auto form = forms_of(page).at(0);
    sources.push_back({std::ssize(sources) + 1, address, learn_source(page, form, extract_schema(page, form))});
  }
  return sources;
}

/// `name=control,control` for each attribute, with a member's part or choice after a colon.
std::vector<std::string> outline(const MediatedSchema& schema) {
  std::vector<std::string> lines;
  for (const auto& attribute : schema.attributes()) {
    std::vector<std::string> members;
    for (const auto& member : attribute.members) {
      const auto detail = member.mapping->choice.value_or(
          member.mapping->part == Part::whole ? "" : std::string(part_names[member.mapping->part]));
      members.push_back(member.attribute().main().key + (detail.empty() ? "" : ':' + detail));
    }
    lines.push_back(attribute.name + '=' + join(members, ","));
  }
  return lines;
}

TEST(Mediation, MapsOneToManyAndKeepsExclusionsOut) {
  const auto pack = load_pack("books");
  const MediatedSchema schema(
      &pack, sources_of({"Search by <select name=by><option value=t>Title<option value=a>Author<option value=k>All "
                         "fields</select><input name=q>",
                         "<p>Last name<input name=l><p>First name<input name=f><p>Keyword in title<input "
                         "name=t><p>Without the words<input name=w><p>Max price<input name=p>"}));
  EXPECT_THAT(outline(schema), ElementsAre("title=q:t,t", "author=q:a,l:family_name,f:given_name", "price=p:maximum",
                                           "keyword=q:k", "without_the_words=w"));
}

TEST(Mediation, ClustersWhatThePackLacksByLabelOrOptionsButNotWithinAForm) {
  const std::string colours = "<option>Crimson<option>Teal<option>Ochre</select>";
  const MediatedSchema schema(nullptr, sources_of({"<p>Shelf mark<input name=a><p>Hue<select name=b>" + colours,
                                                   "<p>Enter a shelfmark:<input name=c><p>Tint<select name=d>" +
                                                       colours + "<p>Old shelf mark<input name=e>",
                                                   "<p>Shelf marks<input name=f>"}));
  EXPECT_THAT(outline(schema), testing::UnorderedElementsAre("shelf_mark=a,c,f", "hue=b,d", "old_shelf_mark=e"));
}

TEST(Mediation, MergesOptionsAcrossWordsAndLanguages) {
  const auto pack = load_pack("airfares");
  const MediatedSchema schema(&pack,
                              sources_of({"Cabin<select name=a><option>Any<option>Economy<option>Sleeper (3)</select>",
                                          "Class<select name=a><option>Coach<option>SLEEPERS</select>",
                                          "艙等<select name=a><option>經濟艙<option>頭等艙</select>"}));
  const auto options = merge_options(*schema.attribute("cabin"));
  ASSERT_EQ(options.size(), 3U);
  EXPECT_EQ(options[0].value, "economy");
  EXPECT_THAT(options[0].spellings, ElementsAre("Economy", "Coach", "經濟艙"));
  EXPECT_EQ(options[1].sources, 2U);
}

TEST(Mediation, ACorrectionFollowsItsAttributeWhenTheFormChanges) {
  const auto pack = load_pack("books");
  SchemaEdits edits;
  const auto before = sources_of({"<p>Title<input name=f1><p>Hand<input name=f2>"});
  correct(edits, before[0], slot_named(before[0], "hand"), "author");
  EXPECT_THAT(outline({&pack, sources_of({"<p>Hand<input name=f1><p>Title<input name=f2>"}), edits}),
              ElementsAre("title=f2", "author=f1"));
  EXPECT_THAT(outline({&pack, sources_of({"<p>Title<input name=f1><p>Pen<input name=f2>"}), edits}),
              ElementsAre("title=f1", "author=f2"));
}

TEST(Ontology, ReadsEditsAsAnEditorSavesThem) {
  const auto pack = load_pack("books");
  const auto forms = sources_of(
      {"<p>Title<input name=t><p>Author<input name=a><p>Pen<input name=p><p>Shelf<input name=s><p>Case<input name=c>"});
  const auto imported = import_ontology({&pack, forms}, "books", R"(<?xml version="1.0"?>
    <!DOCTYPE rdf:RDF [<!ENTITY b "urn:trawl:books#">]>
    <rdf:RDF xmlns="urn:trawl:books#" xml:base="urn:trawl:books" xmlns:t="urn:trawl:vocabulary#" xmlns:owl="http://www.w3.org/2002/07/owl#"
             xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#">
      <owl:Ontology rdf:about="" t:domain="books"><t:exported>title=title</t:exported><t:exported>author=author</t:exported>
        <t:exported>pen=pen</t:exported><t:exported>shelf=shelf</t:exported><t:exported>case=case</t:exported></owl:Ontology>
      <owl:Class rdf:ID="title"><rdfs:label xml:lang="en">Book Name</rdfs:label><t:field>title</t:field></owl:Class>
      <owl:Class rdf:about="&b;author" t:field="author"/>
      <owl:Class rdf:about="#pen" t:field="pen"><owl:equivalentClass rdf:resource="&b;author"/></owl:Class>
      <owl:Class rdf:about="#shelf" t:field="shelf"/><owl:Class rdf:about="#case" t:field="case"/>
      <shelf rdf:about="#i" t:field="case" t:url="http://example.com/1" t:siteLabel="Case" t:control="c">
        <rdf:type rdf:resource="http://www.w3.org/2002/07/owl#NamedIndividual"/></shelf>
    </rdf:RDF>)",
                                        "edited.owl");
  EXPECT_THAT(outline({&pack, forms, imported.edits}), ElementsAre("book_name=t", "author=a,p", "shelf=s,c"));
}

TEST(Ontology, NamesTheLineOfAFault) {
  const auto pack = load_pack("books");
  const auto fault = [&](const std::string& text) {
    return error_of([&] { import_ontology({&pack, {}}, "books", text, "f"); });
  };
  EXPECT_THAT(fault("@prefix : <urn:x#> .\n:a :b ;; ] ."), HasSubstr("f:2: this is not valid Turtle"));
  EXPECT_THAT(fault("<Ontology xmlns='http://www.w3.org/2002/07/owl#'/>"), HasSubstr("not RDF/XML"));
  EXPECT_THAT(fault(std::string(5000, '[')), HasSubstr("nested more than"));
}

}  // namespace
}  // namespace trawl
