// Folders show the layers: among the folders of any one parent, imports run one way only.
// An import of types counts, and so does a lazy one.

import { posix } from 'node:path';
import { type ESTree, Visitor } from 'vite';
import type { SourceFile } from './source.ts';

/** For each folder, the siblings that it imports, with one import as the evidence. */
type Graph = Map<string, Map<string, string>>;

/** One finding for each circle, with the imports that make it. */
export function findCircles(files: SourceFile[]): string[] {
  const graph: Graph = new Map();
  for (const file of files) {
    for (const target of importsOf(file)) {
      const [from, to] = siblingsOf(file.path, target) ?? [];
      if (from && to)
        graph.set(from, (graph.get(from) ?? new Map()).set(to, `${file.path} imports ${target}`));
    }
  }
  return circlesIn(graph).map((circle) => {
    const evidence = circle.map((folder, index) =>
      graph.get(folder)?.get(circle[(index + 1) % circle.length]),
    );
    return [`These folders import each other in a circle: ${circle.join(', ')}`, ...evidence].join('\n  ');
  });
}

function importsOf({ path, program }: SourceFile): string[] {
  const targets: string[] = [];
  const note = ({ source }: { source: ESTree.Node | null }): void => {
    const name = source?.type === 'Literal' ? String(source.value) : '';
    if (name.startsWith('.')) targets.push(posix.join(posix.dirname(path), name));
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    TSImportType: note,
    ExportNamedDeclaration: note,
    ExportAllDeclaration: note,
  }).visit(program);
  return targets;
}

/** The two folders at which the files' paths part. Nothing if one file lies in a folder above the other. */
function siblingsOf(...files: [string, string]): string[] | undefined {
  const [from, to] = files.map((file) => file.split('/').slice(0, -1));
  const depth = from.findIndex((name, index) => name !== to[index]);
  return depth >= 0 && depth < to.length
    ? [from, to].map((it) => it.slice(0, depth + 1).join('/'))
    : undefined;
}

function circlesIn(graph: Graph): string[][] {
  const circles: string[][] = [];
  const visited = new Set<string>();
  const visit = (folder: string, trail: string[]): void => {
    if (trail.includes(folder)) circles.push(trail.slice(trail.indexOf(folder)));
    if (visited.has(folder)) return;
    visited.add(folder);
    for (const next of graph.get(folder)?.keys() ?? []) visit(next, [...trail, folder]);
  };
  for (const folder of graph.keys()) visit(folder, []);
  return circles;
}
