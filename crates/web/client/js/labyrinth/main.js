import { fetchHall } from "../api.js";
import { start } from "../start.js";
import { Venue } from "../venue/venue.js";
import { PlayerView } from "./player.js";

start(fetchHall, (hall) => {
  const venue = new Venue(hall);
  venue.show(new PlayerView(venue));
});
