import { lowestIndex, withoutLowest } from '../../engine/bits.js';
import { atLeast, NO_SPACE } from '../scratch.js';
import { graph, NO_LINK } from './link-graph.js';

/**
 * What follows from each end of the link graph being false, for all ends at once and one strong link further
 * at a time. Working on whole sets of nodes makes this far cheaper than a search from each candidate.
 */
class Reach {
  /** The strong links followed so far. */
  links = 0;

  /** For each end, the nodes that are false if it is false, and if it is true. */
  private ifFalse = NO_SPACE;
  private ifTrue = NO_SPACE;
  /** The set of ends whose `ifFalse` grew in the last round. */
  private grown = NO_SPACE;

  start(): void {
    const length = graph.endCount * graph.words;
    this.links = 0;
    this.ifFalse = atLeast(this.ifFalse, length);
    this.ifTrue = atLeast(this.ifTrue, length);
    this.grown = atLeast(this.grown, graph.words);
    const { ifFalse, ifTrue } = this;
    const { weak } = graph;
    for (let index = 0; index < length; index++) {
      ifFalse[index] = 0;
      ifTrue[index] = weak[index];
    }
  }

  /** Follows one more strong link, and says whether that reached anything new. */
  extend(): boolean {
    if (this.links++ > 0) this.followWeakLinks();
    const { endCount, words, firstLink, nextLink, linkTo } = graph;
    const { ifFalse, ifTrue, grown } = this;
    let any = 0;
    for (let word = 0; word < words; word++) grown[word] = 0;
    for (let end = 0; end < endCount; end++) {
      let added = 0;
      const row = end * words;
      for (let link = firstLink[end]; link !== NO_LINK; link = nextLink[link]) {
        const partner = linkTo[link] * words;
        for (let word = 0; word < words; word++) {
          const known = ifFalse[row + word];
          const reached = ifTrue[partner + word];
          added |= reached & ~known;
          ifFalse[row + word] = known | reached;
        }
      }
      if (added !== 0) grown[end >> 5] |= 1 << end;
      any |= added;
    }
    return any !== 0;
  }

  hasGrown(end: number): boolean {
    return (this.grown[end >> 5] & (1 << end)) !== 0;
  }

  /** One word of the set of nodes that are false whether this end is true or false. */
  victims(end: number, word: number): number {
    const index = end * graph.words + word;
    return this.ifFalse[index] & graph.weak[index];
  }

  /** Whether this end being false leads to the node being false. */
  makesFalse(end: number, node: number): boolean {
    return (this.ifFalse[end * graph.words + (node >> 5)] & (1 << node)) !== 0;
  }

  /** Whether one more strong link leads from this end being false to its being true. */
  isAboutToProve(end: number): boolean {
    const { firstLink, nextLink, linkTo } = graph;
    for (let link = firstLink[end]; link !== NO_LINK; link = nextLink[link]) {
      if (this.makesFalse(end, linkTo[link])) return true;
    }
    return false;
  }

  private followWeakLinks(): void {
    const { endCount, words, weak } = graph;
    const { ifFalse, ifTrue, grown } = this;
    const endWords = (endCount + 31) >> 5;
    for (let end = 0; end < endCount; end++) {
      const row = end * words;
      for (let part = 0; part < endWords; part++) {
        for (let next = weak[row + part] & grown[part]; next !== 0; next = withoutLowest(next)) {
          const from = ((part << 5) + lowestIndex(next)) * words;
          for (let word = 0; word < words; word++) ifTrue[row + word] |= ifFalse[from + word];
        }
      }
    }
  }
}

export const reach = new Reach();
