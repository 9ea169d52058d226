import { sheet } from '../font.ts';
import type { Sprite } from '../sprite.ts';
import type { PictureName } from './sketches.ts';

/** 10 pixels by 8, or 9 where the name takes one row. The top row is clear, to keep off the card's band. */
export const SMALL: Readonly<Record<PictureName, Sprite>> = {
  ...sheet(
    ['pump', 'can', 'drop', 'gauge', 'reverse', 'tire', 'flat'],
    `.......... .......... .......... .......... .......... .......... ..........
     ..eeeee... .kk..RRR.. ....oo.... ...KKKK... ...r...... ...kkkk... .b......b.
     ..ewwwekk. ..krr..R.. ....oo.... ..KwwwwK.. ..rr...... ..kkKKkk.. ...kkkk...
     ..ewwwe.k. ..rrrrrr.. ...oooo... .KwwwwweK. .rrrrrrr.. .kkKllKkk. ..kKKKKk.b
     ..eeeee.k. ..ryrryr.. ..oyoooo.. .KrrwwwwK. ..rr....r. .kKlbblKk. ..kKllKk..
     ..eyyyekk. ..rryyrr.. ..oyoooo.. .KwwrkwwK. ...r....r. .kkKllKkk. .kKlbblKk.
     ..eeeee... ..ryrryr.. ..ooooon.. .KKKKKKKK. ........r. ..kkKKkk.. kkkkkkkkkk
     .KKKKKKK.. ..rrrrrr.. ...oonn... .KKKKKKKK. ....RRRR.. ...kkkk... .gggggggg.`,
  ),
  ...sheet(
    ['crash', 'wrench', 'limit', 'free', 'way', 'tank', 'shield'],
    `.......... .......... .......... .......... .......... .......... ..........
     .....r..r. .....gg... ...rrrr... ...gggg... .gggg.b... ..K....... .bbbbbbbb.
     ..bbb.oo.. .....g..g. ..rwwwwr.. ..gwwwkg.. ..g.grrr.. .oooo.bb.. .bsskkssb.
     .bssbryyor .....gggg. .rwwwwwwr. .gwwwkkwg. .rrrrrssr. oyyyyobsb. .bskllksb.
     .bbbbbyyo. ....gggg.. .rwwwwwwr. .gwwkkwwg. .ryyrrssr. oooooobsb. .bskllksb.
     .bbbbroo.. ...bbg.... .rwwwwwwr. .gwkkwwwg. .rrrrrrry. .nnnn.bbb. ..bskksb..
     ..k..k..r. ..bbb..... ..rwwwwr.. ..gkwwwg.. .rkkrrkkr. KkkKKKkkK. ...bssb...
     gggggggggg ..bb...... ...rrrr... ...gggg... ..kk..kk.. .kk...kk.. ....bb....`,
  ),
  ...sheet(
    ['ace', 'air', 'tow', 'detour', 'wild'],
    `.......... .......... .......... .......... ..........
     .ooyyyyoo. .kkkkk.... .KK....r.. .oooooooo. ...bbbb...
     .o.yyyo.o. ...g....b. .g.K.ooo.. .ookooooo. ..bb..bb..
     ..oyyyoo.. ..rrr..b.. .g..Koss.. .okkkkkoo. ......bb..
     ...yyoo... ..rrr.k..b gg..Kooooo .ookookoo. ....bbb...
     ....oo.... ..rrr.k... .ooooooooy .oooookoo. ....bb....
     ....oo.... ..rrrk.... .okkookko. .oooooooo. ..........
     ..nnnnnn.. .KKKKK.... ..kk..kk.. ..g....g.. ....rr....`,
  ),
  ...sheet(
    ['stop', 'go'],
    `.......... ..........
     ...rrrr... ...KKKK...
     ..rrrrrr.. ...KggK...
     .rrrrrrrr. ...KKKK...
     .rrrrrrrr. ...KggK...
     .rrrrrrrr. .e.KKKK.e.
     .rrrrrrrr. ...KeeK...
     ..rrrrrr.. .e.KeeK.e.
     ...rrrr... ...KKKK...`,
  ),
};
