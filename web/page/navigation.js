// The links at the top of every page: the sections, then the scenes of the current one.
/** @import { Entry } from "../catalog.js" */
import { sections } from "../catalog.js";
import { element, pixelText } from "./dom.js";

/** @param {Entry} entry */
export const caption = ({ number, title }) => (number ? [element("i", {}, number), ` ${title}`] : [title]);

/** @param {Entry} [current] */
export function navigation(current) {
  const open = sections.find((section) => current && section.entries.includes(current));
  const icon = element("img", { src: "icon.svg", alt: "", width: 28, height: 28 });
  const tabs = sections.map((section) => {
    const link = element("a", { class: "tab", href: `#${section.entries[0].id}` }, section.name);
    if (section === open) link.setAttribute("aria-current", "true");
    return link;
  });
  const top = element(
    "div",
    { class: "masthead" },
    element("a", { href: "#", class: "logo" }, icon, pixelText("hittest")),
    element("nav", { "aria-label": "Sections" }, ...tabs),
  );
  if (!open) return [top];
  const links = open.entries.map((entry) => {
    const link = element("a", { href: `#${entry.id}` }, ...caption(entry));
    if (entry === current) link.setAttribute("aria-current", "page");
    return link;
  });
  return [top, element("nav", { class: "scenes", "aria-label": open.name }, ...links)];
}
