
#let hanoifig(name, ..options) = {
  assert(name in figures, message: "No figure is named " + name + ". See figures.typ for the names.")
  let entry = figures.at(name)
  let kind = if entry.prefix == "tab:" { table } else { image }
  [#figure((entry.body)(), caption: entry.caption, kind: kind, ..options) #label(entry.prefix + name)]
}
