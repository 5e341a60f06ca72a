// The buttons under the demo.

import { Primary, Row } from "../../ui/widgets.jsx";
import dockCss from "../common/dock.css";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @param {{ t: Words }} data
 * @param {{ play: Act, menu: Act }} actions
 */
export const demoScreen = ({ t }, { play, menu }) => ({
  name: "demo",
  kind: "dock",
  title: t("name"),
  back: menu,
  css: [dockCss],
  content: (
    <Row>
      <Primary t={t} onClick={play}>
        {t("play")}
      </Primary>
      <button onClick={menu}>{t("menu")}</button>
    </Row>
  ),
});
