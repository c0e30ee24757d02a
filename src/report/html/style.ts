const DARK = `--page:#0e1319;--card:#161d26;--ink:#e5eaf0;--quiet:#a0adbc;--rule:#2e3947;--link:#84b9ff;
--good:#62d394;--fair:#ecc15c;--bad:#ff9088;--bad-wash:#3a1d1f;--good-wash:#15301f;
--l0:#5a2326;--l1:#573718;--l2:#4a4418;--l3:#244a2c;--l4:#0f5a48;--none:#252e3a`

/** What every page shares. Paper always gets the light colours. */
export const BASE_STYLE = `
:root{color-scheme:light;--page:#f5f6f8;--card:#fff;--ink:#1a222c;--quiet:#535f6e;--rule:#d7dce3;--link:#0a55b8;
--good:#146c3c;--fair:#7d5700;--bad:#b0231b;--bad-wash:#fdefed;--good-wash:#e9f6ed;
--l0:#f6b9b3;--l1:#fbd7b0;--l2:#f8efb4;--l3:#c5e8bd;--l4:#8dd5b4;--none:#e8ebef}
@media screen and (prefers-color-scheme:dark){:root{color-scheme:dark;${DARK}}}
*{box-sizing:border-box;print-color-adjust:exact}
body{margin:0;background:var(--page);color:var(--ink);font:15px/1.5 -apple-system,"Segoe UI",Inter,Roboto,sans-serif;overflow-wrap:break-word}
main{max-width:76rem;margin:0 auto;padding:1.5rem 1rem 3rem}
h1{font-size:1.7rem;line-height:1.2;margin:0;overflow-wrap:anywhere}
h2{font-size:1.15rem;margin:0 0 .6rem}h3,h4{font-size:1rem;margin:1rem 0 .4rem}
section>:is(h3,h4):first-child{margin-top:0}
p,ul,ol{margin:.4rem 0}ul,ol{padding-left:1.3rem}li{margin:.3rem 0}
a{color:var(--link)}:focus-visible{outline:3px solid var(--link);outline-offset:1px}
code,pre{font:.88em/1.45 ui-monospace,SFMono-Regular,Menlo,Consolas,monospace;overflow-wrap:anywhere}
section{background:var(--card);border:1px solid var(--rule);border-radius:10px;padding:1rem 1.2rem;margin:1rem 0;min-width:0}
table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}
th,td{text-align:left;vertical-align:top;padding:.35rem .5rem;border-top:1px solid var(--rule)}
thead th{border:0;color:var(--quiet);font-size:.8rem;font-weight:600;vertical-align:bottom}
details{border-top:1px solid var(--rule)}h2+details,h3+details{border-top:0}
summary{cursor:pointer;padding:.55rem 0;font-weight:600}.unfolded{padding:0 0 .8rem 1rem}
.scroll{overflow-x:auto;position:relative}.quiet,footer{color:var(--quiet);font-size:.87rem}
.pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(26rem,100%),1fr));gap:1rem;margin:1rem 0}
.pair>section{margin:0}
.Minimal,.failed{--tone:var(--bad)}.Moderate{--tone:var(--fair)}.Strong,.Hardened,.passed{--tone:var(--good)}
.tone{color:var(--tone);font-weight:600}
.bar{display:inline-block;width:4.5rem;height:.5rem;border-radius:1rem;background:var(--none);overflow:hidden}
.bar span{display:block;height:100%;background:var(--tone,var(--quiet))}
.l0{background:var(--l0)}.l1{background:var(--l1)}.l2{background:var(--l2)}.l3{background:var(--l3)}
.l4{background:var(--l4)}.none{background:var(--none)}
.key{display:inline-block;padding:0 .45rem;margin-right:.2rem;border-radius:4px;color:var(--ink)}
@media print{html{font-size:12px}body{background:none;font-size:11px}main{padding:0}section{border:0;padding:0}
details::details-content{content-visibility:visible}summary{list-style:none}.scroll{overflow:visible}
tr{break-inside:avoid}h2,h3,h4,summary{break-after:avoid}}
`

export const REPORT_STYLE = `
header{display:flex;flex-wrap:wrap;align-items:end;justify-content:space-between;gap:.2rem 2rem}
.verdict{font-size:1.05rem;max-width:36rem}
article>h2{margin:2rem 0 0;font-size:1.35rem}
.hero{display:flex;flex-wrap:wrap;gap:.5rem 2rem;align-items:center}.hero>div:last-child{flex:1 1 22rem;min-width:0}
.figure{text-align:center;min-width:8rem}.figure b{font-size:3.2rem;line-height:1;color:var(--tone)}
.figure .bar{display:block;width:100%;margin:.4rem 0}.figure p{margin:0}
.heat{white-space:nowrap;border-collapse:separate;border-spacing:3px}.heat :is(th,td){border:0;padding:.25rem .4rem;vertical-align:middle}
.heat tbody th{font-weight:400}.heat tbody th b{display:inline-block;width:2.3rem}
.heat thead th:nth-child(n+2):nth-child(-n+5){text-align:center;width:6rem}
.heat .level{padding:0;border-radius:5px;text-align:center}
.heat .level a{display:block;padding:.28rem .5rem;color:inherit;font-weight:600;text-decoration:none}
.heat .level a:hover{text-decoration:underline}
.flow{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,2.7fr);gap:0 2rem;min-width:40rem;font-size:.87rem}
.flow ul{list-style:none;margin:0;padding:0}.flow li{margin:0}
.titles,.lane{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,1.7fr) minmax(0,1.1fr);gap:2rem;align-items:center}
.title{color:var(--quiet);font-size:.8rem;font-weight:600}
.node{position:relative;border:1px solid var(--quiet);border-radius:7px;padding:.3rem .6rem;background:var(--card)}
.flow .inputs{display:flex;flex-direction:column;justify-content:center;gap:.5rem;padding:.25rem 0}
.lanes{display:grid;align-content:center;border-left:2px solid var(--quiet);margin-left:-1rem!important;padding-left:1rem!important}
.lane{padding:.25rem 0;break-inside:avoid}
.inputs .node::after,.lane .node::before{content:"";position:absolute;top:calc(50% - 1px);width:1rem;border-top:2px solid var(--quiet)}
.inputs .node::after{left:100%}.lane .node::before{right:100%}
.lane .node+.node::before{width:calc(2rem + 2px)}
.lane .node::after{content:"";position:absolute;top:calc(50% - 5px);right:100%;border:5px solid transparent;border-right:0;border-left:7px solid var(--quiet)}
.guarded{border-color:var(--good);background:var(--good-wash)}
.open{border:1px dashed var(--bad);background:var(--bad-wash)}.open b{color:var(--bad)}
.unknown{outline:1px dashed var(--quiet);outline-offset:-1px}table+table{margin-top:1rem}
.rating{margin:.6rem 0;padding:.1rem .7rem;border-left:3px solid var(--rule);scroll-margin-top:3rem;break-inside:avoid}
.rating:target{border-color:var(--link)}
pre{margin:.2rem 0;padding:.35rem .6rem;border-radius:5px;background:var(--page);white-space:pre-wrap}
`
