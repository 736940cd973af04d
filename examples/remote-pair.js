// A technique of your own. Try it with:
//
//   gradoku explain examples/remote-pair.txt --plugin examples/remote-pair.js

const digitsOf = (board, cell) =>
  Array.from({ length: board.tables.size }, (_, index) => index + 1).filter((digit) =>
    board.has(cell, digit),
  );

/**
 * Along a chain of four cells that hold the same two candidates, each seeing the next, the two digits take
 * turns. So the ends differ, and a cell that sees both ends can hold neither digit.
 *
 * @type {import('gradoku').Plugin<number[]>}
 */
export default {
  id: 'remote-pair',
  name: 'Remote Pair',
  idea: 'In a chain of four cells with the same two candidates the ends differ, so both digits leave any cell that sees the ends.',
  grade: 'expert',
  before: 'x-wing',

  find(board, finds) {
    const { candidates, tables } = board;
    const pairs = [...candidates.keys()].filter((cell) => digitsOf(board, cell).length === 2);
    const extend = (chain) => {
      const [first, last] = [chain[0], chain.at(-1)];
      if (chain.length < 4) {
        const isNext = (cell) => candidates[cell] === candidates[last] && tables.sees(cell, last);
        for (const cell of pairs) if (isNext(cell) && !chain.includes(cell)) extend([...chain, cell]);
      } else if (first < last) {
        for (const digit of digitsOf(board, first)) finds.eliminateSeenBy(digit, first, last);
        if (finds.close()) finds.describe(chain);
      }
    };
    for (const cell of pairs) extend([cell]);
  },

  explain(chain, board) {
    const { tables } = board;
    const [a, b] = digitsOf(board, chain[0]);
    return {
      title: `Remote Pair on ${a} and ${b}`,
      look: `Look at the cells that hold only ${a} and ${b}.`,
      reason:
        `${tables.cellList(chain)} hold only ${a} and ${b}, and each sees the next, so the digits take turns. ` +
        `One of ${tables.cellList([chain[0], chain[3]])} is ${a}, and the other is ${b}.`,
      cells: chain,
    };
  },
};
