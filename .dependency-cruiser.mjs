// The order of the folders, which docs/architecture.md explains. Imports run down each list and never up.
const ORDER = {
  lib: `class kept teach code learn labs proof progress question guide puzzles strategy play explore views stage input text games
    coach players solver game`.split(/\s+/),
  components:
    `class teach code labs proof learn puzzles strategy play explore views question guide game menu stickers progress present coach board
    share offline stage language audio storage address ui`.split(/\s+/),
};

const order = Object.entries(ORDER).flatMap(([root, folders]) => [
  ...folders.slice(1).map((folder, index) => ({
    name: "runs-down",
    from: { path: `^${root}/${folder}/` },
    to: { path: `^${root}/(${folders.slice(0, index + 1).join("|")})/` },
  })),
  { name: "folder-has-a-place", from: {}, to: { path: `^${root}/(?!(${folders.join("|")})/)` } },
]);

const forbidden = [
  ...order,
  { name: "no-cycle", from: {}, to: { circular: true } },
  { name: "resolves", from: {}, to: { couldNotResolve: true } },
  {
    name: "runs-down",
    from: { path: "^lib/" },
    to: { path: "^(app|cli|components|content|scripts|tests)/" },
  },
  { name: "runs-down", from: { path: "^components/" }, to: { path: "^(app|cli|content|scripts|tests)/" } },
  { name: "runs-down", from: { path: "^app/" }, to: { path: "^(cli|scripts|tests)/" } },
  { name: "runs-down", from: { path: "^cli/" }, to: { path: "^(app|components|content|scripts|tests)/" } },
  {
    name: "lib-is-pure",
    from: { path: "^lib/" },
    to: { path: "^node_modules/(@types/)?(react|react-dom|next)/" },
  },
  { name: "lib-is-pure", from: { path: "^lib/" }, to: { dependencyTypes: ["core"] } },
  {
    name: "logic-has-no-words",
    comment:
      "Logic takes only the types of its facts from the messages. The vocabulary is for reading, not saying.",
    from: { path: "^lib/(?!text/)" },
    to: {
      path: "^(\\.messages|lib/text)/",
      pathNot: "^lib/text/vocabulary",
      dependencyTypesNot: ["type-only"],
    },
  },
];

const config = {
  forbidden: forbidden.map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "^(node_modules|\\.messages)/" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
    skipAnalysisNotInRules: true,
  },
};

export default config;
