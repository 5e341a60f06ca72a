// A lesson's stars.

export { default as starsCss } from "./stars.css";

/** @import { Words } from "../../i18n/words.js" */

const STAR = "m12 2 3 6.6 7 .8-5.2 4.8 1.4 7L12 17.7l-6.2 3.5 1.4-7L2 9.4l7-.8z";

/** @param {{ t: Words, count: number }} props */
export const Stars = ({ t, count }) => (
  <span class="stars" role="img" aria-label={t("learn.stars", { count })}>
    {[1, 2, 3].map((star) => (
      <svg viewBox="0 0 24 24" class={star <= count ? "won" : ""}>
        <path d={STAR} />
      </svg>
    ))}
  </span>
);
