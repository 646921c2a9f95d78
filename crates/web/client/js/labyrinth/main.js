import { Venue } from "../venue/venue.js";
import { PlayerView } from "./player.js";

const venue = new Venue();
venue.show(new PlayerView(venue));
