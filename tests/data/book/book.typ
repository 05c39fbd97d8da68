#import "one/output/figures.typ" as one
#import "two/output/figures.typ" as two
#set page(width: 156mm, height: 234mm, margin: 22mm)

= One
See @fig:tall and @tab:counts.
#for name in ("tall", "counts", "koch", "times", "differences", "splits", "shared") { one.hanoifig(name) }

= Two
See #ref(label("fig:Q&A")) and @fig:tree.
#two.hanoifig("greek")
#two.hanoifig("Q&A")
#two.hanoifig("shared", label: <fig:tree>)
#figure(
  grid(columns: (1fr, 1fr), gutter: 1em, two.hanoifig-bare("fig.1"), two.hanoifig-bare("fig-1")),
  caption: [Our own: #two.hanoifig-caption("fig-1")],
)
