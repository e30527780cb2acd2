"""The paper kit: the diorama's models as parts to cut out, fold and glue.

| Step | Modules |
|---|---|
| which pieces, markers and figures | `contents` |
| each as panels in space | `models`, over the modules in `shapes` |
| the panels as flat parts | `parts`, over `splitting`, `seams`, `unfolding` and `tabs` |
| the parts on sheets | `sheets`, over `packing` |
| ink | `art`, `painting`, `diagrams`, `first_page`, `pages` |
"""
