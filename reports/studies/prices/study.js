export default ({ steelyard }) =>
  JSON.stringify(
    steelyard('price examples/games/twenty.csv --game examples/games/twenty.yaml --points 150 --battles 20000').json,
    null,
    0,
  );
