import { Venue } from "../venue/venue.js";
import { ChatView } from "./view.js";

const venue = new Venue();
venue.show(new ChatView(venue));
