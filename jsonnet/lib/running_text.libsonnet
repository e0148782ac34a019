// Add it to a gapping config, to train against false alarms in running text.
{
  treebanks:: ['russian:gsd_fit', 'russian:taiga_fit'],
  recombination+:: { list: 0.08, define: 0.04, verbless: 0.03, plain: 0.2, graft: 0.02, 'graft+dash': 0.02 },
}
