"use strict";var __create=Object.create;var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __getProtoOf=Object.getPrototypeOf,__hasOwnProp=Object.prototype.hasOwnProperty;var __esm=(fn,res,err)=>function(){if(err)throw err[0];try{return fn&&(res=(0,fn[__getOwnPropNames(fn)[0]])(fn=0)),res}catch(e){
throw err=[e],e}};var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toESM=(mod,isNodeMode,target)=>(target=mod!=null?__create(__getProtoOf(mod)):{},__copyProps(isNodeMode||!mod||!mod.
__esModule?__defProp(target,"default",{value:mod,enumerable:!0}):target,mod));function getErrorCode(error){return error?.code}function getErrorMessage(error){return error instanceof Error?error.message:
String(error)}var MithraError,UsageError,init_errors=__esm({"src/system/errors.ts"(){"use strict";MithraError=class extends Error{},
UsageError=class extends MithraError{}}});function writeStdout(text){let bytes=Buffer.from(text);for(let offset=0;offset<bytes.length;)try{offset+=(0,import_node_fs.writeSync)(
1,bytes,offset)}catch(error){if(getErrorCode(error)==="EPIPE")return;if(getErrorCode(error)!=="EAGAIN")throw error;Atomics.
wait(new Int32Array(new SharedArrayBuffer(4)),0,0,1)}}var import_node_fs,init_stdout=__esm({"src/system/stdout.ts"(){"us\
e strict";import_node_fs=require("node:fs");init_errors()}});function ignoreMissingFile(read){try{return read()}catch(error){if(getErrorCode(error)==="ENOENT"||getErrorCode(error)===
"ENOTDIR")return;throw error}}function statPath(path){try{return(0,import_node_fs2.statSync)(path,{throwIfNoEntry:!1})}catch(error){
if(/^(ENOTDIR|EACCES|EPERM|ELOOP|ENAMETOOLONG|ERR_INVALID_ARG_VALUE)$/.test(getErrorCode(error)??""))return;throw error}}
function isText(bytes){return(0,import_node_buffer.isUtf8)(bytes)&&!bytes.includes(0)}function readText(file){let bytes=ignoreMissingFile(
()=>(0,import_node_fs2.readFileSync)(file));if(bytes&&!isText(bytes))throw new MithraError(`${file} is not UTF-8. Save i\
t as UTF-8.`);return bytes?.toString()}function listDirectory(directory){return statPath(directory)?.isDirectory()?ignoreMissingFile(
()=>(0,import_node_fs2.readdirSync)(directory))??[]:[]}function ensureDirectory(directory){(0,import_node_fs2.mkdirSync)(
directory,{recursive:!0,mode:448})}function removePath(path){ignoreMissingFile(()=>(0,import_node_fs2.lstatSync)(path).isDirectory()?
(0,import_node_fs2.rmSync)(path,{recursive:!0}):(0,import_node_fs2.unlinkSync)(path))}function getTemporaryPath(path){return(0,import_node_path.join)(
(0,import_node_path.dirname)(path),`.${(0,import_node_path.basename)(path)}.${Math.random().toString(36).slice(2)}.tmp`)}
function writeAtomic(path,content,{durable=!0,mode=420}={}){let file=resolveRealPath(path),temporaryFile=getTemporaryPath(
file);ensureDirectory((0,import_node_path.dirname)(file));try{(0,import_node_fs2.writeFileSync)(temporaryFile,content,{flush:durable,
mode:statPath(file)?.mode??mode});let stats=(0,import_node_fs2.statSync)(temporaryFile);return(0,import_node_fs2.renameSync)(
temporaryFile,file),stats}catch(error){throw removePath(temporaryFile),error}}function resolveRealPath(path){return(statPath(
path)&&ignoreMissingFile(()=>import_node_fs2.realpathSync.native(path)))??((0,import_node_path.dirname)(path)===path?path:
(0,import_node_path.join)(resolveRealPath((0,import_node_path.dirname)(path)),(0,import_node_path.basename)(path)))}function isWithin(path,directory){
return path===directory||path.startsWith(directory.endsWith(import_node_path.sep)?directory:directory+import_node_path.sep)}
function getFileFingerprint(file){let stats=statPath(file);return stats?`${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.
ctimeMs}`:"none"}var import_node_buffer,import_node_fs2,import_node_path,init_files=__esm({"src/system/files.ts"(){"use \
strict";import_node_buffer=require("node:buffer"),import_node_fs2=require("node:fs"),import_node_path=require("node:path");
init_errors()}});function readGitFile(...path){let file=path.join("/");return statPath(file)?.isFile()?ignoreMissingFile(()=>(0,import_node_fs3.readFileSync)(
file,"utf8").trim()):void 0}function queryReftable(gitDir,...args){if(!statPath((0,import_node_path2.join)(gitDir,"refta\
ble")))return;let{spawnSync}=require("node:child_process"),options={encoding:"utf8",env:{PATH:process.env.PATH},cwd:gitDir};
return spawnSync("git",[`--git-dir=${gitDir}`,...args],options).stdout?.trim()||void 0}function readSymbolicRef(gitDir,name,prefix){
let storedRef=readGitFile(gitDir,name)?.match(/^ref: (.+)/)?.[1],ref=storedRef&&storedRef!=="refs/heads/.invalid"?storedRef:
queryReftable(gitDir,"symbolic-ref","-q",name);return ref?.startsWith(prefix)?ref.slice(prefix.length):void 0}function findCheckout(path){
for(let root=resolveRealPath(path);;root=(0,import_node_path2.dirname)(root)){let gitDirLink=readGitFile(root,".git")?.match(
/^gitdir: (.+)/)?.[1],gitDir=gitDirLink?resolveRealPath((0,import_node_path2.resolve)(root,gitDirLink)):(0,import_node_path2.join)(
root,".git");if(statPath(`${gitDir}/HEAD`)){let relativeCommonDir=readGitFile(gitDir,"commondir");return{root,gitDir,commonDir:resolveRealPath(
relativeCommonDir?(0,import_node_path2.resolve)(gitDir,relativeCommonDir):gitDir)}}if((0,import_node_path2.dirname)(root)===
root)return}}function findCurrentBranch({gitDir}){return readSymbolicRef(gitDir,"HEAD","refs/heads/")}function readRef({
commonDir},ref){let findPackedRef=()=>readGitFile(commonDir,"packed-refs")?.split(`
`).find(line=>line.endsWith(` ${ref}`))?.split(" ")[0];return readGitFile(commonDir,ref)??findPackedRef()??queryReftable(
commonDir,"show-ref","--verify","--hash",ref)}function isValidBranchName(name){return/^(?![-/.]|HEAD$|refs\/|.*(\.\.|\/[/.]|@\{|[/.]$|\.lock$))[^\s\p{Cc}~^:?*[\\]+$/u.
test(name)}function readInitDefaultBranch(commonDir){let{spawnSync}=require("node:child_process"),args=[`--git-dir=${commonDir}`,
"config","--get","init.defaultBranch"];return spawnSync("git",args,{encoding:"utf8",timeout:3e3}).stdout?.trim()||void 0}
function findDefaultBranch(repository){if(repository.defaultBranch)return repository.defaultBranch;let{commonDir}=repository,
isBranch=name=>!!name&&!!readRef(repository,`refs/heads/${name}`),originHead=readSymbolicRef(commonDir,"refs/remotes/ori\
gin/HEAD","refs/remotes/origin/");if(originHead&&(isBranch(originHead)||readRef(repository,`refs/remotes/origin/${originHead}`)))
return originHead;let existing=[readInitDefaultBranch(commonDir),"main","master","trunk","develop"].find(isBranch);if(existing)
return existing;let checkedOut=findCurrentBranch({gitDir:commonDir});return isBranch(checkedOut)?void 0:checkedOut}function guessDefaultBranch(repository){
return findDefaultBranch(repository)??findCurrentBranch({gitDir:repository.commonDir})??"main"}var import_node_fs3,import_node_path2,
init_repository=__esm({"src/git/repository.ts"(){"use strict";import_node_fs3=require("node:fs"),import_node_path2=require("node:path");
init_errors();init_files()}});function getEnumValues(entries){let all=Object.values(entries),numericValues=all.filter(v=>typeof v=="number");return numericValues.
length?Object.entries(entries).filter(([k,_])=>numericValues.indexOf(+k)===-1).map(([_,v])=>v):all}function jsonStringifyReplacer(_,value){
return typeof value=="bigint"?value.toString():value}function stringifyIssues(issues){try{return JSON.stringify(issues,null,
2)}catch{let path=[];return JSON.stringify(issues,function(key,value){return path.length=path.indexOf(this)+1,path.includes(
value)?"[Circular]":(path.push(value),jsonStringifyReplacer(key,value))},2)}}function cleanRegex(source){let start=source.
startsWith("^")?1:0,end=source.endsWith("$")?source.length-1:source.length;return source.slice(start,end)}function toPropertyKey(key){
return typeof key=="object"||typeof key=="function"?Reflect.ownKeys({[key]:0})[0]:key}function isObject(data){return typeof data==
"object"&&data!==null&&!Array.isArray(data)}function shadowsMember(key,optin){return optin!==void 0&&key in Object.prototype}
function keySource(input,key){if(Object.prototype.hasOwnProperty.call(input,key))return input;let value=input[key],root=typeof value==
"function"&&Object.getPrototypeOf(Object.getPrototypeOf(value)??{});return root&&root[key]===value?Object.create(null):input}
function isPlainObject(o){if(isObject(o)===!1)return!1;let ctor=o.constructor;if(ctor===void 0||typeof ctor!="function")
return!0;let prot=ctor.prototype;return!(isObject(prot)===!1||Object.prototype.hasOwnProperty.call(prot,"isPrototypeOf")===
!1)}function escapeRegex(str){return str.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(inst,def,params){let cl=new inst.
_zod.constr(def??inst._zod.def);return(!def||params?.parent)&&(cl._zod.parent=inst),cl}function normalizeParams(_params){
let params=_params;if(!params)return{};if(typeof params=="string")return{error:(_a3,_b,_c)=>params};if(params?.message!==
void 0){if(params?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");params.error=params.
message}return delete params.message,typeof params.error=="string"?{...params,error:(_a3,_b,_c)=>params.error}:params}function optionalKeys(shape){
return Object.keys(shape).filter(k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.optout==="optional")}function aborted(x,startIndex=0){
if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==!0)return!0;return!1}function explicitlyAborted(x,startIndex=0){
if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue===!1)return!0;return!1}function pushPrefixed(target,path,issues){
var _d;for(let iss of issues)(_d=iss).path??(_d.path=[]),iss.path.unshift(path),target.push(iss)}function unwrapMessage(message){
return typeof message=="string"?message:message?.message}function sizeCaps(defChecks){let caps=[];for(let ch of defChecks??
[]){let d=ch._zod.def;if(d.check==="overwrite"||d.check==="custom"&&!d.fn)break;if(!/_(length|size)$|_equals$/.test(d.check))
continue;let max=d.maximum??d.length??d.size;max>=0&&caps.push([max,ch])}return caps}function attachSchema(issues,start,inst){
for(let i=start;i<issues.length;i++){let iss=issues[i];iss.schema??(iss.schema=inst),iss.path&&(iss.path=iss.path.slice())}}
function finalizeIssue(iss,ctx,config2){var _d;let traits=iss.inst?._zod?.traits;traits?.has("$ZodType")&&(traits.has("$\
ZodCheck")?(_d=iss).schema??(_d.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.schema!==iss.inst?iss.schema?.
_zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(iss))??unwrapMessage(schemaError?.(
iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(config2.localeError?.(
iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="continue"||k==="input"||k===
"__proto__"||(full[k]=iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&(full.input=iss.input),
full}function members(proto,table){for(let key in table){let desc=Object.getOwnPropertyDescriptor(table,key);desc.get?Object.
defineProperty(proto,key,{...desc,enumerable:!1}):defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){
return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){
return own(inst,key,value,!1)}function defineBound(proto,key,fn){Object.defineProperty(proto,key,{configurable:!0,get(){
return this==null?fn:own(this,key,fn.bind(this))},set(value){own(this,key,value)}})}function claim(inst,sentinel){let proto=Object.
getPrototypeOf(inst);return sentinel in proto?void 0:proto}function defineLazyInternal(inst,key,compute){let proto=Object.
getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=inst._zod,Object.
defineProperty(proto,key,{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;broke=!1;try{let value=compute(
this);return broke?delete this[key]:Object.defineProperty(this,key,{configurable:!0,writable:!0,value}),broke=broke||outer,
value}catch(err){throw delete this[key],broke=broke||outer,err}},set(value){Object.defineProperty(this,key,{configurable:!0,
writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,key);proto&&Object.defineProperty(
proto,key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};return Object.defineProperty(
this,key,desc),desc.value=make(this),Object.defineProperty(this,key,desc),desc.value},set(value){Object.defineProperty(this,
key,{configurable:!0,writable:!0,enumerable,value})}})}var captureStackTrace,propertyKeyTypes,installing,broke,breaker,init_util=__esm(
{"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/util.js"(){captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:
(..._args)=>{};propertyKeyTypes=new Set(["string","number","symbol"]);broke=!1,breaker={configurable:!0,get(){broke=!0}}}});function newError(Definition){let E=_E;if(E){let saved=E.stackTraceLimit;if(typeof saved=="number"){try{E.stackTraceLimit=
0}catch{return _E=null,new Definition}try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}
function $constructor(name,initializer2,proto,params){let zodProto={};function Internals(def){this.def=def,this.constr=_,
this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,initialized=protoMembers&&new WeakSet;function init(inst,def){
if(inst._zod){if(inst._zod.traits.has(name))return}else{_zodDesc.value=new Internals(def);try{Object.defineProperty(inst,
"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.add(name),initializer2(inst,def),initialized){let own2=Object.
getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);
let target=up??own2;initialized.has(target)||(initialized.add(target),members(target,protoMembers))}let proto2=_.prototype;
for(let k in proto2)Object.prototype.hasOwnProperty.call(proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Definition;
params?.Parent&&(Definition=class extends params.Parent{},Object.defineProperty(Definition,"name",{value:name}));function _(def){
let inst=params?.Parent?newError(Definition):this;init(inst,def);let zod=inst._zod;zod.run===void 0&&zod.parse!==void 0&&
(zod.run=zod.parse);let deferred=zod.deferred;if(deferred){for(let fn of deferred)fn();zod.deferred=void 0}let pp=globalThis.
__zod_globalConfig?.postProcessor;return pp&&pp(inst),inst}return Object.defineProperty(_,"init",{value:init}),Object.defineProperty(
_,Symbol.hasInstance,{value:inst=>params?.Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name)}),Object.
defineProperty(_,"name",{value:name}),_}function config(newConfig){return newConfig&&Object.assign(globalConfig,newConfig),
globalConfig}var _a,_zodDesc,_E,$ZodAsyncError,globalConfig,init_core=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/\
zod/v4/core/core.js"(){init_util();_zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;$ZodAsyncError=
class extends Error{constructor(dropped){super("Encountered Promise during synchronous parse. Use .parseAsync() instead."),
dropped?.catch(()=>{})}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});globalConfig=globalThis.__zod_globalConfig}});function _getMessage(){let internals=this._zod;return internals.message??(internals.message=stringifyIssues(internals.def)),
internals.message}function _setMessage(value){this._zod.message=value}var _messageDesc,_issuesDesc,_installedToString,initializer,
$ZodError,$ZodRealError,init_errors2=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/errors.js"(){init_core();
init_util();_messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},
_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(inst,def)=>{inst.name="$ZodError",_issuesDesc.
value=def,Object.defineProperty(inst,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(inst,"message",
_messageDesc);let proto=Object.getPrototypeOf(inst);_installedToString.has(proto)||(_installedToString.add(proto),Object.
defineProperty(proto,"toString",{configurable:!0,enumerable:!1,get(){let value=()=>this.message;return Object.defineProperty(
this,"toString",{value,configurable:!0,writable:!0}),value},set(value){Object.defineProperty(this,"toString",{value,configurable:!0,
writable:!0})}}))},$ZodError=$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,
{Parent:Error})}});function failure(Err,issues,ctx){let error;return{success:!1,get error(){return error||(error=new Err(issues.map(iss=>finalizeIssue(
iss,ctx,config()))),issues=void 0,ctx=void 0),error},set error(e){error=e,issues=void 0,ctx=void 0}}}var _parse,parse,_parseAsync,
parseAsync,_safeParse,safeParse,_safeParseAsync,safeParseAsync,init_parse=__esm({"node_modules/.pnpm/zod@4.7.3/node_modu\
les/zod/v4/core/parse.js"(){init_core();init_errors2();init_util();_parse=_Err=>{let fn=(schema,value,_ctx,_params)=>{let ctx=_ctx?
{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError(
result);if(result.issues.length){let e=new(_params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));
throw captureStackTrace(e,_params?.callee??fn),e}return result.value};return fn},parse=_parse($ZodRealError),_parseAsync=
_Err=>{let fn=async(schema,value,_ctx,params)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,
issues:[]},ctx);if(result instanceof Promise&&(result=await result),result.issues.length){let e=new(params?.Err??_Err)(result.
issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(e,params?.callee??fn),e}return result.value};return fn},
parseAsync=_parseAsync($ZodRealError),_safeParse=_Err=>(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},
result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError(result);return result.
issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParse=_safeParse($ZodRealError);_safeParseAsync=
_Err=>async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);
return result instanceof Promise&&(result=await result),result.issues.length?failure(_Err,result.issues,ctx):{success:!0,
data:result.value}},safeParseAsync=_safeParseAsync($ZodRealError)}});var anyString,number,boolean,init_regexes=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/regexes.js"(){anyString=
/^[\s\S]{0,}$/,number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i}});var init_checks=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/checks.js"(){}});var init_doc=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/doc.js"(){}});var version,init_versions=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/versions.js"(){version={major:4,
minor:7,patch:3}}});async function validateAsync(inst,value){let ctx={async:!0};return toStandardResult(await inst._zod.run({value,issues:[]},
ctx),ctx)}function standardProps(inst){return{validate:value=>{let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},
ctx);if(!(r instanceof Promise))return toStandardResult(r,ctx);r.catch(()=>{})}catch{}return validateAsync(inst,value)},
vendor:"zod",version:1}}function capSize(inst,size){let caps=sizeCaps(inst._zod.def.checks);if(!caps.length)return;let cap=Math.
min(...caps.map(c=>c[0])),parse3=inst._zod.parse;inst._zod.parse=(payload,ctx)=>{let n=size(payload.value);if(n>cap&&ctx?.
direction==="backward"==!!ctx?.skipChecks){for(let[max,ch]of sizeCaps(inst._zod.def.checks))if(n>max&&ch._zod.def.when(payload)){
let start=payload.issues.length;return ch._zod.check(payload),payload.issues[start].continue=!1,attachSchema(payload.issues,
start,inst),payload}}return parse3(payload,ctx)}}function handleArrayResult(result,final,index){result.issues.length&&pushPrefixed(
final.issues,index,result.issues),final.value[index]=result.value}function handlePropertyResult(result,final,key,input,optin,optout){
let isPresent2=key in input,isOptionalOut=optout==="optional";if(!(!isPresent2&&isOptionalOut&&optin==="optional")){if(result.
issues.length){if(optin!==void 0&&isOptionalOut&&!isPresent2)return;pushPrefixed(final.issues,key,result.issues)}if(!isPresent2&&
optin===void 0){result.issues.length||final.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[key]});
return}result.value===void 0?(isPresent2||optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.value[key]=
result.value}}function normalizeDef(def){let keys=Object.keys(def.shape),ownSymbols=Object.getOwnPropertySymbols(def.shape),
symbolKeys=ownSymbols.length?ownSymbols:NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,...symbolKeys]:keys;for(let k of allKeys)
if(!def.shape?.[k]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(k)}": expected a Zod\
 schema`);let okeys=optionalKeys(def.shape);return{...def,allKeys,symbolKeys,keySet:new Set(keys),numKeys:keys.length,optionalKeys:new Set(
okeys),inherited:allKeys.some(k=>k in Object.prototype)}}function normalized(def){let value=normalizedDefs.get(def);return value||
(value=normalizeDef(def),normalizedDefs.set(def,value)),value}function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){
let unrecognized=[],keySet=def.keySet,_catchall=def.catchall._zod,t=_catchall.def.type,optin=_catchall.optin,optout=_catchall.
optout,seen=0;for(let key in input){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen)){payload.stopped=
!0;break}seen=payload.issues.length}if(keySet.has(key))continue;if(key==="__proto__"){t==="never"&&unrecognized.push(key);
continue}if(t==="never"){unrecognized.push(key);continue}let r=_catchall.run({value:input[key],issues:[]},ctx);r instanceof
Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,input,optin,optout))):handlePropertyResult(r,payload,key,
input,optin,optout)}return unrecognized.length&&payload.issues.push({code:"unrecognized_keys",keys:unrecognized,input,inst,
continue:!0}),proms.length?Promise.all(proms).then(()=>payload):payload}function handleUnionResults(results,final,inst,ctx){
for(let result of results)if(result.issues.length===0)return final.value=result.value,final;let matched=results.filter(r=>!aborted(
r));return matched.length||(matched=results.filter(r=>!r.aborted&&r.issues.every(iss=>iss.continue!==void 0))),matched.length===
1?(final.value=matched[0].value,final.issues.length&&(matched[0].issues=[...final.issues,...matched[0].issues]),matched[0]):
(final.issues.push({code:"invalid_union",input:final.value,inst,errors:results.map(result=>result.issues.map(iss=>finalizeIssue(
iss,ctx,config())))}),final)}function writeRecord(payload,key,outKey,result){result.issues.length&&pushPrefixed(payload.
issues,key,result.issues),outKey!==null&&(payload.value[outKey]=result.value)}function invalidKey(inst,key,result,ctx){return{
value:void 0,issues:[{code:"invalid_key",origin:"record",issues:result.issues.map(iss=>finalizeIssue(iss,ctx,config())),
input:key,inst}]}}function missingKey(result){return result.issues.length||result.issues.push({code:"invalid_type",expected:"\
nonoptional",input:void 0}),result}function endRecord(payload,input,inst,keys){return keys&&payload.issues.push({code:"u\
nrecognized_keys",input,inst,keys,continue:!0}),payload}function handleOptionalResult(payload,result){return payload.value=
result.issues.length?void 0:result.value,payload}var $ZodType,toStandardResult,$ZodString,$ZodNumber,$ZodBoolean,arraySize,
$ZodArray,NO_SYMBOL_KEYS,normalizedDefs,$ZodObject,$ZodUnion,$ZodRecord,$ZodEnum,$ZodOptional,$ZodNullable,init_schemas=__esm(
{"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/schemas.js"(){init_core();init_regexes();init_util();init_versions();
init_util();$ZodType=$constructor("$ZodType",(inst,def)=>{inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||
{},inst._zod.version=version;let defChecks=inst._zod.def.checks,checks=inst._zod.traits.has("$ZodCheck")?[inst,...defChecks??
[]]:defChecks?.length?[...defChecks]:[];for(let ch of checks)for(let fn of ch._zod.onattach)fn(inst);if(checks.length){let runChecks=(payload,checks2,ctx)=>{
if(payload.memo)return payload;let isAborted=aborted(payload),asyncResult;for(let ch of checks2){if(ch._zod.def.when){if(explicitlyAborted(
payload)||payload.stopped&&ctx?.abortEarly||!ch._zod.def.when(payload))continue}else if(isAborted){payload.stopped=!0;continue}
let currLen=payload.issues.length,_=ch._zod.check(payload);if(_ instanceof Promise){if(ctx?.async===!1)throw new $ZodAsyncError(
_);_.catch(()=>{})}if(asyncResult||_ instanceof Promise)asyncResult=(asyncResult??Promise.resolve()).then(async()=>{await _,
payload.issues.length!==currLen&&(attachSchema(payload.issues,currLen,inst),isAborted||(isAborted=aborted(payload,currLen)))}),
asyncResult.catch(()=>{});else{if(payload.issues.length===currLen)continue;attachSchema(payload.issues,currLen,inst),isAborted||
(isAborted=aborted(payload,currLen))}}return asyncResult?asyncResult.then(()=>payload):payload},handleCanaryResult=(canary,payload,ctx)=>{
if(aborted(canary))return canary;let checkResult=runChecks(payload,checks,ctx);if(checkResult instanceof Promise){if(ctx.
async===!1)throw new $ZodAsyncError(checkResult);return checkResult.then(checkResult2=>inst._zod.parse(checkResult2,ctx))}
return inst._zod.parse(checkResult,ctx)};inst._zod.run=(payload,ctx)=>{if(ctx.skipChecks)return inst._zod.parse(payload,
ctx);if(ctx.direction==="backward"){let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,skipChecks:!0});return canary instanceof
Promise?canary.then(canary2=>handleCanaryResult(canary2,payload,ctx)):handleCanaryResult(canary,payload,ctx)}let result=inst.
_zod.parse(payload,ctx);if(result instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError(result);return result.then(
result2=>runChecks(result2,checks,ctx))}return runChecks(result,checks,ctx)}}},{get"~standard"(){return hide(this,"~stan\
dard",standardProps(this))},set"~standard"(value){own(this,"~standard",value)}}),toStandardResult=(r,ctx)=>r.issues.length?
{issues:r.issues.map(iss=>finalizeIssue(iss,ctx,config()))}:{value:r.value};$ZodString=$constructor("$ZodString",(inst,def)=>{
$ZodType.init(inst,def),inst._zod.pattern=def.pattern??anyString,inst._zod.parse=(payload,_)=>{if(def.coerce)try{payload.
value=String(payload.value)}catch{}return typeof payload.value=="string"||payload.issues.push({expected:"string",code:"i\
nvalid_type",input:payload.value,inst}),payload}}),$ZodNumber=$constructor("$ZodNumber",(inst,def)=>{$ZodType.init(inst,
def),inst._zod.pattern=number,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.value=Number(payload.value)}catch{}
let input=payload.value;if(typeof input=="number"&&!Number.isNaN(input)&&Number.isFinite(input))return payload;let received=typeof input==
"number"?Number.isNaN(input)?"NaN":Number.isFinite(input)?void 0:String(input):void 0;return payload.issues.push({expected:"\
number",code:"invalid_type",input,inst,...received?{received}:{}}),payload}}),$ZodBoolean=$constructor("$ZodBoolean",(inst,def)=>{
$ZodType.init(inst,def),inst._zod.pattern=boolean,inst._zod.parse=(payload,_ctx)=>{if(def.coerce)try{payload.value=!!payload.
value}catch{}let input=payload.value;return typeof input=="boolean"||payload.issues.push({expected:"boolean",code:"inval\
id_type",input,inst}),payload}});arraySize=input=>Array.isArray(input)?input.length:-1;$ZodArray=$constructor("$ZodArray",
(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.
value;if(!Array.isArray(input))return payload.issues.push({expected:"array",code:"invalid_type",input,inst}),payload;payload.
value=memo?memo.alloc(inst,payload,Array(input.length),ctx):Array(input.length);let proms=[],abortEarly=ctx?.abortEarly;
for(let i=0;i<input.length;i++){let item=input[i],result=def.element._zod.run({value:item,issues:[]},ctx);if(result instanceof
Promise)proms.push(result.then(result2=>handleArrayResult(result2,payload,i)));else if(handleArrayResult(result,payload,
i),abortEarly&&result.issues.length!==0&&aborted(result)){payload.stopped=!0;break}}return proms.length?Promise.all(proms).
then(()=>payload):payload},capSize(inst,arraySize)});NO_SYMBOL_KEYS=[];normalizedDefs=new WeakMap;$ZodObject=$constructor(
"$ZodObject",(inst,def)=>{$ZodType.init(inst,def);let desc=Object.getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.
get.raw:def.shape??{};if(sh){let get=()=>{let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),get.
raw=newSh,newSh};get.raw=sh,Object.defineProperty(def,"shape",{get})}defineLazyInternal(inst,"propValues",zod=>{let shape=zod.
def.shape,propValues=Object.create(null);for(let key in shape){let field=shape[key]._zod;field.values&&(propValues[key]=
new Set(field.values),field.optin!==void 0&&propValues[key].add(void 0))}return propValues});let isObject2=isObject,catchall=def.
catchall,value,memo=globalConfig.memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{value??(value=normalized(def));
let input=payload.value;if(!isObject2(input))return payload.issues.push({expected:"object",code:"invalid_type",input,inst}),
payload;payload.value=memo?memo.alloc(inst,payload,{},ctx):{};let proms=[],{shape,inherited}=value,abortEarly=ctx?.abortEarly,
seen=payload.issues.length;for(let key of value.allKeys){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,
seen)){payload.stopped=!0;break}seen=payload.issues.length}if(key==="__proto__")continue;let el=shape[key],optin=el._zod.
optin,optout=el._zod.optout,source=inherited&&shadowsMember(key,optin)?keySource(input,key):input,r=el._zod.run({value:source[key],
issues:[]},ctx);r instanceof Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,source,optin,optout))):handlePropertyResult(
r,payload,key,source,optin,optout)}return catchall?handleCatchall(proms,input,payload,ctx,value,inst,abortEarly===!0):proms.
length?Promise.all(proms).then(()=>payload):payload}});$ZodUnion=$constructor("$ZodUnion",(inst,def)=>{$ZodType.init(inst,
def),defineLazyInternal(inst,"optin",zod=>zod.def.options.some(o=>o._zod.optin==="defaulted")?"defaulted":zod.def.options.
some(o=>o._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(inst,"optout",zod=>zod.def.options.some(o=>o._zod.optout===
"optional")?"optional":void 0),defineLazyInternal(inst,"values",zod=>{if(zod.def.options.every(o=>o._zod.values))return new Set(
zod.def.options.flatMap(option=>Array.from(option._zod.values)))}),defineLazyInternal(inst,"pattern",zod=>{if(zod.def.options.
every(o=>o._zod.pattern)){let patterns=zod.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${patterns.map(p=>cleanRegex(
p.source)).join("|")})$`)}});let first=def.options.length===1?def.options[0]._zod.run:null;inst._zod.parse=(payload,ctx)=>{
if(first)return first(payload,ctx);let async=!1,results=[];for(let option of def.options){let result=option._zod.run({value:payload.
value,issues:[]},ctx);if(result instanceof Promise)async=!0;else if(result.issues.length===0){if(!async||!ctx.async)return async&&
Promise.allSettled(results),payload.issues.length&&(result.issues=payload.issues),result;results.push(result);break}results.
push(result)}return async?Promise.all(results).then(results2=>handleUnionResults(results2,payload,inst,ctx)):handleUnionResults(
results,payload,inst,ctx)}});$ZodRecord=$constructor("$ZodRecord",(inst,def)=>{$ZodType.init(inst,def);let memo=globalConfig.
memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{let input=payload.value;if(!isPlainObject(input))return payload.
issues.push({expected:"record",code:"invalid_type",input,inst}),payload;let pending=[],unrecognized,values=def.keyType._zod.
values;if(values&&!def.partial){payload.value=memo?memo.alloc(inst,payload,{},ctx):{};let recordKeys=new Set;for(let key of values)
if(typeof key=="string"||typeof key=="number"||typeof key=="symbol"){if(recordKeys.add(typeof key=="number"?key.toString():
key),key==="__proto__")continue;let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)
throw new Error("Async schemas not supported in object keys currently");if(keyResult.issues.length){let result2=invalidKey(
inst,key,keyResult,ctx);pending.length?pending.push([key,null,result2]):writeRecord(payload,key,null,result2);continue}let outKey=toPropertyKey(
keyResult.value);if(outKey==="__proto__")continue;let value=input[key],absent=value===void 0?!(key in input):shadowsMember(
key,def.valueType._zod.optin)&&keySource(input,key)!==input,result=def.valueType._zod.run({value:absent?void 0:value,issues:[]},
ctx);absent&&def.valueType._zod.optin===void 0&&(result=result instanceof Promise?result.then(missingKey):missingKey(result)),
pending.length||result instanceof Promise?pending.push([key,outKey,result]):writeRecord(payload,key,outKey,result)}for(let key in input)
if(!recordKeys.has(key))if(def.mode==="loose"){if(key==="__proto__")continue;pending.length?pending.push([key,key,{value:input[key],
issues:[]}]):payload.value[key]=input[key]}else unrecognized=unrecognized??[],unrecognized.push(key)}else{payload.value=
memo?memo.alloc(inst,payload,{},ctx):{};for(let key of Reflect.ownKeys(input)){if(!Object.prototype.propertyIsEnumerable.
call(input,key))continue;let keyResult=def.keyType._zod.run({value:key,issues:[]},ctx);if(keyResult instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");if(typeof key=="string"&&number.test(key)&&keyResult.issues.length){
let retryResult=def.keyType._zod.run({value:Number(key),issues:[]},ctx);if(retryResult instanceof Promise)throw new Error(
"Async schemas not supported in object keys currently");retryResult.issues.length===0&&(keyResult=retryResult)}if(keyResult.
issues.length){if(def.mode==="loose"){if(key==="__proto__")continue;pending.length?pending.push([key,key,{value:input[key],
issues:[]}]):payload.value[key]=input[key]}else if(values)unrecognized=unrecognized??[],unrecognized.push(key);else{let result2=invalidKey(
inst,key,keyResult,ctx);pending.length?pending.push([key,null,result2]):writeRecord(payload,key,null,result2)}continue}let outKey=toPropertyKey(
keyResult.value);if(key==="__proto__"||outKey==="__proto__")continue;let result=def.valueType._zod.run({value:input[key],
issues:[]},ctx);pending.length||result instanceof Promise?pending.push([key,outKey,result]):writeRecord(payload,key,outKey,
result)}}return pending.length?Promise.all(pending.map(w=>w[2])).then(results=>{for(let i=0;i<results.length;i++)writeRecord(
payload,pending[i][0],pending[i][1],results[i]);return endRecord(payload,input,inst,unrecognized)}):endRecord(payload,input,
inst,unrecognized)}}),$ZodEnum=$constructor("$ZodEnum",(inst,def)=>{$ZodType.init(inst,def);let values=getEnumValues(def.
entries),valuesSet=new Set(values);inst._zod.values=valuesSet,defineLazyInternal(inst,"pattern",zod=>{let patternValues=getEnumValues(
zod.def.entries).filter(k=>propertyKeyTypes.has(typeof k));return new RegExp(patternValues.length?`^(${patternValues.map(
o=>escapeRegex(o.toString())).join("|")})$`:"^[^\\s\\S]$")}),inst._zod.parse=(payload,_ctx)=>{let input=payload.value;return valuesSet.
has(input)||payload.issues.push({code:"invalid_value",values,input,inst}),payload}});$ZodOptional=$constructor("$ZodOpti\
onal",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin==="defaulte\
d"?"defaulted":"optional"),inst._zod.optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.def.innerType.
_zod.values;return values?new Set([...values,void 0]):void 0}),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.def.
innerType._zod.pattern;return pattern?new RegExp(`^(${cleanRegex(pattern.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{
if(payload.value===void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.
value,issues:[]},ctx);return result instanceof Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(
payload,result)}return def.innerType._zod.run(payload,ctx)}}),$ZodNullable=$constructor("$ZodNullable",(inst,def)=>{$ZodType.
init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin),defineLazyInternal(inst,"optout",zod=>zod.
def.innerType._zod.optout),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.def.innerType._zod.pattern;return pattern?
new RegExp(`^(${cleanRegex(pattern.source)}|null)$`):void 0}),defineLazyInternal(inst,"values",zod=>zod.def.innerType._zod.
values?new Set([...zod.def.innerType._zod.values,null]):void 0),inst._zod.parse=(payload,ctx)=>payload.value===null?payload:
def.innerType._zod.run(payload,ctx)})}});var init_memoizer=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/memoizer.js"(){}});var init_locales=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/locales/index.js"(){}});function registry(){return new $ZodRegistry}var _a2,$ZodRegistry,globalRegistry,init_registries=__esm({"node_modules/.pn\
pm/zod@4.7.3/node_modules/zod/v4/core/registries.js"(){$ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=
new Map}add(schema,..._meta){let meta2=_meta[0],id=meta2?.id;return typeof id=="string"?this._idmap.set(id,schema):this.
_map.has(schema)&&this.remove(schema),this._map.set(schema,meta2),this}clear(){return this._map=new WeakMap,this._idmap=
new Map,this}remove(schema){for(let[id,owner]of this._idmap)owner===schema&&this._idmap.delete(id);return this._map.delete(
schema),this}get(schema){let p=schema._zod.parent;if(p){let pm={...this.get(p)??{}};delete pm.id;let f={...pm,...this._map.
get(schema)};return Object.keys(f).length?f:void 0}return this._map.get(schema)}has(schema){return this._map.has(schema)}};
(_a2=globalThis).__zod_globalRegistry??(_a2.__zod_globalRegistry=registry());globalRegistry=globalThis.__zod_globalRegistry}});var init_compile=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/compile.js"(){}});function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class,params){return new Class(
snapshotChecks({type:"string",...normalizeParams(params)}))}function _number(Class,params){return new Class(snapshotChecks(
{type:"number",checks:[],...normalizeParams(params)}))}function _boolean(Class,params){return new Class({type:"boolean",
...normalizeParams(params)})}var init_api=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/api.js"(){init_util()}});var init_to_json_schema=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/to-json-schema.js"(){}});var init_json_schema=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/json-schema.js"(){}});var init_serialize=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/serialize.js"(){}});var init_core2=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/core/index.js"(){init_core();init_parse();init_errors2();
init_schemas();init_memoizer();init_checks();init_versions();init_util();init_regexes();init_locales();init_registries();
init_doc();init_compile();init_api();init_to_json_schema();init_json_schema();init_serialize()}});var init_parse2=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/parse.js"(){init_core2()}});function string2(params){return _string(ZodMiniString,params)}function number2(params){return _number(ZodMiniNumber,params)}
function boolean2(params){return _boolean(ZodMiniBoolean,params)}function array(element,params){return new ZodMiniArray(
{type:"array",element,...normalizeParams(params)})}function object(shape,params){let def={type:"object",shape:shape??{},
...normalizeParams(params)};return new ZodMiniObject(def)}function union(options,params){return new ZodMiniUnion({type:"\
union",options,...normalizeParams(params)})}function record(keyType,valueType,params){return!valueType||!valueType._zod?
new ZodMiniRecord({type:"record",keyType:string2(),valueType:keyType,...normalizeParams(valueType)}):new ZodMiniRecord({
type:"record",keyType,valueType,...normalizeParams(params)})}function _enum(values,params){let entries=Array.isArray(values)?
Object.fromEntries(values.map(v=>[v,v])):values;return new ZodMiniEnum({type:"enum",entries,...normalizeParams(params)})}
function optional(innerType){return new ZodMiniOptional({type:"optional",innerType})}function nullable(innerType){return new ZodMiniNullable(
{type:"nullable",innerType})}var ZodMiniType,ZodMiniString,ZodMiniNumber,ZodMiniBoolean,ZodMiniArray,ZodMiniObject,ZodMiniUnion,
ZodMiniRecord,ZodMiniEnum,ZodMiniOptional,ZodMiniNullable,init_schemas2=__esm({"node_modules/.pnpm/zod@4.7.3/node_module\
s/zod/v4/mini/schemas.js"(){init_core2();init_util();init_parse2();ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst.
_zod)throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(inst,def),inst.def=def,inst.type=def.type},{get with(){
return this.check},set with(value){own(this,"with",value)},parse(data,params){return parse(this,data,params,{callee:this.
parse})},parseAsync(data,params){return parseAsync(this,data,params,{callee:this.parseAsync})},safeParse(data,params){return safeParse(
this,data,params)},safeParseAsync(data,params){return safeParseAsync(this,data,params)},check(...checks){let def=this.def;
return this.clone({...def,checks:[...def.checks??[],...checks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"\
custom"},onattach:[]}}:ch)]},{parent:!0})},clone(_def,params){return clone(this,_def,params)},brand(){return this},register(reg,meta2){
return reg.add(this,meta2),this},apply(fn,...args){return args.length===0?fn(this):fn(this,...args)}}),ZodMiniString=$constructor(
"ZodMiniString",(inst,def)=>{$ZodString.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniNumber=$constructor("ZodMiniN\
umber",(inst,def)=>{$ZodNumber.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniBoolean=$constructor("ZodMiniBoolean",
(inst,def)=>{$ZodBoolean.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniArray=$constructor("ZodMiniArray",(inst,def)=>{
$ZodArray.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{$ZodObject.
init(inst,def),ZodMiniType.init(inst,def),installLazyProp(inst,"shape",self=>self._zod.def.shape,!1)});ZodMiniUnion=$constructor(
"ZodMiniUnion",(inst,def)=>{$ZodUnion.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniRecord=$constructor("ZodMiniRec\
ord",(inst,def)=>{$ZodRecord.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniEnum=$constructor("ZodMiniEnum",(inst,def)=>{
$ZodEnum.init(inst,def),ZodMiniType.init(inst,def),inst.options=getEnumValues(def.entries)});ZodMiniOptional=$constructor(
"ZodMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});ZodMiniNullable=$constructor("Zo\
dMiniNullable",(inst,def)=>{$ZodNullable.init(inst,def),ZodMiniType.init(inst,def)})}});var init_checks2=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/checks.js"(){}});var init_iso=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/iso.js"(){}});var init_coerce=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/coerce.js"(){}});var init_external=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/v4/mini/external.js"(){init_core2();init_parse2();
init_schemas2();init_checks2();init_locales();init_iso();init_coerce()}});var init_mini=__esm({"node_modules/.pnpm/zod@4.7.3/node_modules/zod/mini/index.js"(){init_external()}});var version2,init_plugin=__esm({".claude-plugin/plugin.json"(){version2="0.11.0"}});function parseOrUndefined(json,schema){return schema.safeParse(json).data}function parseJson(text){try{return text===void 0?
void 0:JSON.parse(text)}catch{return}}function ignoreInvalid(){}function readRecord(file,schema,onInvalid){let text=statPath(
file)&&ignoreMissingFile(()=>(0,import_node_fs4.readFileSync)(file,"utf8"));if(text===void 0)return;let json=parseJson(text),
value=json===void 0?void 0:parseOrUndefined(json,schema);if(value!==void 0)return value;let error=new InvalidRecord(file,
json===void 0?"not JSON":"missing or mistyped fields");if(!onInvalid)throw error;return onInvalid(error)}function readRecords(directory,schema,onInvalid){
return listDirectory(directory).flatMap(name=>name.endsWith(".json")&&readRecord((0,import_node_path3.join)(directory,name),
schema,onInvalid)||[])}function writeRecord2(file,value,options){writeAtomic(file,`${JSON.stringify(value)}
`,options)}function encodeFileName(text){let name=text.replace(/[^\w.-]|^\./g,char=>`%${char.charCodeAt(0).toString(16)}`);
if(name.length<=160)return name;let hash=0n;for(let char of text)hash=BigInt.asUintN(64,(hash^BigInt(char.codePointAt(0)??
0))*0x100000001b3n);return`${hash.toString(36)}-${name.slice(-140)}`}var import_node_fs4,import_node_path3,InvalidRecord,
init_records=__esm({"src/system/records.ts"(){"use strict";import_node_fs4=require("node:fs"),import_node_path3=require("node:path");
init_errors();init_files();InvalidRecord=class extends MithraError{constructor(file,defect){super(`${file} is invalid (${defect}\
). Repair or delete it.`);this.file=file;this.description=`${file} is invalid (${defect})`}file;description}}});function startHeartbeat(file){let timer=setInterval(()=>{try{(0,import_node_fs5.utimesSync)(file,new Date,new Date)}catch{}},
HEARTBEAT_INTERVAL_MS).unref();return()=>clearInterval(timer)}function hasRecentHeartbeat(file){return Date.now()-(statPath(
file)?.mtimeMs??0)<HEARTBEAT_TIMEOUT_MS}var import_node_fs5,HEARTBEAT_INTERVAL_MS,HEARTBEAT_TIMEOUT_MS,HEARTBEAT_GRACE_MS,
init_heartbeat=__esm({"src/system/heartbeat.ts"(){"use strict";import_node_fs5=require("node:fs");init_files();HEARTBEAT_INTERVAL_MS=
1e3,HEARTBEAT_TIMEOUT_MS=25e3,HEARTBEAT_GRACE_MS=2500}});function getNamespaceSuffix(){if(namespaceSuffix===void 0){let namespace=process.platform==="linux"?(0,import_node_fs6.readlinkSync)(
"/proc/self/ns/pid"):HOST_NAMESPACE;namespaceSuffix=namespace===HOST_NAMESPACE?"":`@${namespace.replace(/\D/g,"")}`}return namespaceSuffix}
function isInOtherNamespace({started}){return started!==""&&started.replace(/^[^@]*/,"")!==getNamespaceSuffix()}function inspectProcess(pid){
try{if(process.platform==="linux"){let line2=(0,import_node_fs6.readFileSync)(`/proc/${pid}/stat`,"utf8"),fields=line2.slice(
line2.lastIndexOf(")")+2).split(" ");return{state:fields[0]??"",parent:Number(fields[1]),started:`${fields[19]}${getNamespaceSuffix()}`}}
let{execFileSync:execFileSync2}=require("node:child_process"),options={encoding:"utf8",env:{LC_ALL:"C",TZ:"UTC"}},line=execFileSync2(
"/bin/ps",["-o","state=,ppid=,lstart=","-p",`${pid}`],options),[state="",parent,...started]=line.trim().split(/\s+/);return{
state,parent:Number(parent),started:started.join("").replace(/\W/g,"")}}catch{return}}function identifyProcess(pid){return{
pid,started:inspectProcess(pid)?.started??""}}function isRunning({pid,started}){try{if(!(pid>0))return!1;process.kill(pid,
0)}catch(error){if(getErrorCode(error)!=="EPERM")return!1}let status=inspectProcess(pid);return status!==void 0&&status.
started===started&&!status.state.startsWith("Z")}function listAncestorPids(){let pids=[];for(let pid=process.ppid;pid&&pid>
1;pid=inspectProcess(pid)?.parent)pids.push(pid);return pids}var import_node_fs6,HOST_NAMESPACE,namespaceSuffix,init_processes=__esm(
{"src/system/processes.ts"(){"use strict";import_node_fs6=require("node:fs");init_errors();HOST_NAMESPACE="pid:[40265318\
36]"}});function findLockOwner(lockPath){return listDirectory(lockPath)[0]}function tryAcquireLock(lockPath,owner,isLive,content=""){
for(;;){let currentOwner=findLockOwner(lockPath);if(currentOwner!==void 0&&(currentOwner===owner||isLive(currentOwner)))
return currentOwner;currentOwner!==void 0&&removePath((0,import_node_path4.join)(lockPath,currentOwner));let temporaryDirectory=getTemporaryPath(
lockPath);ensureDirectory((0,import_node_path4.dirname)(lockPath));try{return(0,import_node_fs7.mkdirSync)(temporaryDirectory),
(0,import_node_fs7.writeFileSync)((0,import_node_path4.join)(temporaryDirectory,owner),content),(0,import_node_fs7.renameSync)(
temporaryDirectory,lockPath),owner}catch(error){if(removePath(temporaryDirectory),getErrorCode(error)!=="ENOTEMPTY"&&getErrorCode(
error)!=="EEXIST")throw error}}}function releaseLock(lockPath,owner){removePath((0,import_node_path4.join)(lockPath,owner));
try{(0,import_node_fs7.rmdirSync)(lockPath)}catch{}}async function withLock(lockPath,callback,timeoutMs=3e4){let{pid,started}=identifyProcess(
process.pid),ownName=`${pid}-${started}-${acquisitionCount++}`,deadline=process.uptime()+timeoutMs/1e3,graceDeadline=Math.
min(deadline,process.uptime()+HEARTBEAT_GRACE_MS/1e3),isOwnerAlive=owner=>{let[ownerPid,ownerStarted=""]=owner.split("-"),
id={pid:Number(ownerPid),started:ownerStarted};return isInOtherNamespace(id)?process.uptime()<graceDeadline||hasRecentHeartbeat(
(0,import_node_path4.join)(lockPath,owner)):isRunning(id)};for(let owner=tryAcquireLock(lockPath,ownName,isOwnerAlive);owner!==
ownName;owner=tryAcquireLock(lockPath,ownName,isOwnerAlive)){if(process.uptime()>=deadline)throw new LockTimeoutError(`P\
rocess ${owner.split("-")[0]} holds the ${(0,import_node_path4.basename)(lockPath)} lock. Try again, or end that process\
.`);await new Promise(resolve5=>setTimeout(resolve5,3+Math.random()*20))}let stopHeartbeat=startHeartbeat((0,import_node_path4.join)(
lockPath,ownName));try{return await callback()}finally{stopHeartbeat(),releaseLock(lockPath,ownName)}}var import_node_fs7,
import_node_path4,acquisitionCount,LockTimeoutError,init_lock=__esm({"src/system/lock.ts"(){"use strict";import_node_fs7=
require("node:fs"),import_node_path4=require("node:path");init_errors();init_files();init_heartbeat();init_processes();acquisitionCount=
0,LockTimeoutError=class extends MithraError{}}});function getJournalPath(home){return(0,import_node_path5.join)(home,"run","batch.json")}function removeFileAndEmptyParents(file,home){
removePath(file);let board=(0,import_node_path5.join)(home,"board");for(let directory=(0,import_node_path5.dirname)(file);directory!==
board&&isWithin(directory,board);directory=(0,import_node_path5.dirname)(directory)){if(listDirectory(directory).length)
return;statPath(directory)&&(0,import_node_fs8.rmdirSync)(directory)}}function applyWrites(home,writes){try{for(let{file,
stamp,content}of writes){let bytes=content===void 0?void 0:Buffer.from(content,"base64"),isApplied=()=>statPath(file)?!!bytes?.
equals((0,import_node_fs8.readFileSync)(file)):!bytes;if(getFileFingerprint(file)!==stamp&&!isApplied())return!1;bytes?writeAtomic(
file,bytes):removeFileAndEmptyParents(file,home)}return!0}finally{removePath(getJournalPath(home))}}function completeBatch(home){
statPath(getJournalPath(home))&&applyWrites(home,readRecord(getJournalPath(home),array(BatchWriteSchema))??[])}var import_node_fs8,
import_node_path5,BatchWriteSchema,init_write_batch=__esm({"src/storage/write-batch.ts"(){"use strict";import_node_fs8=require("node:fs"),
import_node_path5=require("node:path");init_mini();init_files();init_records();BatchWriteSchema=object({file:string2(),stamp:string2(),
content:optional(string2())})}});function getBoardPath({home},...path){return[home,"board",...path].join("/")}function getStatePath({home},...path){return[
home,"run",...path].join("/")}function getWorktreesPath({home},...path){return[home,"worktrees",...path].join("/")}function assertBoardFormat(text,board="\
The board"){if(!(text===void 0||Number(text.trim())<=BOARD_FORMAT))throw new MithraError(`${board} has format ${text.trim().
slice(0,20)}, and this version of Mithra supports format ${BOARD_FORMAT}. Update it: claude plugin update mithra@mithra`)}
function ensureHome(ctx){statPath(getBoardPath(ctx,"FORMAT"))||(ensureDirectory(getStatePath(ctx)),(0,import_node_fs9.chmodSync)(
ctx.home,448),writeAtomic(getBoardPath(ctx,"FORMAT"),`${INITIAL_BOARD_FORMAT}
`))}function hasLatestBoardFormat(ctx){return Number(readText(getBoardPath(ctx,"FORMAT")))>=BOARD_FORMAT}function raiseBoardFormat(ctx){
hasLatestBoardFormat(ctx)||writeAtomic(getBoardPath(ctx,"FORMAT"),`${BOARD_FORMAT}
`)}function withBoardLock(ctx,callback,timeoutMs){ensureHome(ctx);let runCallback=()=>(assertBoardFormat(readText(getBoardPath(
ctx,"FORMAT"))),completeBatch(ctx.home),callback());return withLock(getStatePath(ctx,"locks","board"),runCallback,timeoutMs)}
function expandPath(path,userHome){return(0,import_node_path6.resolve)(userHome,path.replace(/^~(\/|$)/,"./"))}function getHomeDirectories(env){
let userHome=env.HOME||require("node:os").homedir();return{home:env.MITHRA_HOME?expandPath(env.MITHRA_HOME,userHome):(0,import_node_path6.join)(
userHome,".mithra"),userHome}}var import_node_fs9,import_node_path6,INITIAL_BOARD_FORMAT,BOARD_FORMAT,init_home=__esm({"\
src/storage/home.ts"(){"use strict";import_node_fs9=require("node:fs"),import_node_path6=require("node:path");init_errors();
init_files();init_lock();init_write_batch();INITIAL_BOARD_FORMAT=1,BOARD_FORMAT=2}});function getFilesFingerprint(files){return`${version2} ${files.map(getFileFingerprint).join(" ")}`}function memoizeByFiles(kind,files,compute,isValid){
let key=`${kind} ${files[0]}`,fingerprint=getFilesFingerprint(files),entry=memoryCache.get(key);return(entry?.fingerprint!==
fingerprint||isValid?.(entry.value)===!1)&&memoryCache.set(key,{fingerprint,value:compute(fingerprint)}),memoryCache.get(
key)?.value}function writeCacheFile(ctx,file,text){try{!ctx.readOnly&&statPath(getStatePath(ctx))&&writeAtomic(file,text,
{durable:!1})}catch{}}function cacheByFiles(ctx,kind,files,compute,isValid){return memoizeByFiles(kind,files,fingerprint=>{
let file=getStatePath(ctx,"cache",kind,encodeFileName(files[0]?.replace(`${ctx.home}/`,"")??"")),cachedText=statPath(file)?.
isFile()?ignoreMissingFile(()=>(0,import_node_fs10.readFileSync)(file,"utf8")):void 0,header=`${fingerprint}
`,entry=cachedText?.startsWith(header)?parseJson(cachedText.slice(header.length)):void 0;if(entry!==void 0&&isValid?.(entry)!==
!1)return entry;let value=compute();return writeCacheFile(ctx,file,header+JSON.stringify(value)),value},isValid)}var import_node_fs10,
memoryCache,init_cache=__esm({"src/storage/cache.ts"(){"use strict";import_node_fs10=require("node:fs");init_plugin();init_files();
init_records();init_home();memoryCache=new Map}});function rejectEngine(){throw new Error("only YAML is supported")}function quotePlainValues(source){let quoteValue=(_,start,value)=>start+
JSON.stringify(value.trim());return source.replace(/^([\w -]+: +| *- +)(\*(?:(?! #).)*)/gm,quoteValue).replace(/^(\w[\w -]*: +)([^\s"'[{|>#][^#\r\n]*?: (?:(?! #).)*)/gm,
quoteValue).replace(/^[\w -]+: +\[.*/gm,line=>line.replace(/([[,] *)(\*[^,\]"'{]*)(?=[,\]])/g,quoteValue))}function normalizeIndentation(source){
return source.replace(/^\t+/gm,tabs=>"  ".repeat(tabs.length)).replace(/^[\w -]+: +\[[^\]\n]*(?:\n(?![\w -]+:\s)[^\n]*)+/gm,
list=>list.replace(/\n(?=.)/g,`
 `))}function parseFrontMatter(text){let matter=require("./lib/gray-matter.js"),{defineScalarTag,FAILSAFE_SCHEMA,loadAll,
NOT_RESOLVED}=require("./lib/js-yaml.js"),nullTag=defineScalarTag("tag:yaml.org,2002:null",{implicit:!0,resolve:scalar=>scalar?
NOT_RESOLVED:null,identify:()=>!1}),schema=FAILSAFE_SCHEMA.withTags(nullTag),parseStrictYaml=source=>loadAll(source,{schema})[0],
parseLenientYaml=source=>{try{return parseStrictYaml(source)}catch{return parseStrictYaml(quotePlainValues(normalizeIndentation(
source)))}};try{let engines={yaml:parseLenientYaml,javascript:rejectEngine,json:rejectEngine},{data,content}=matter({content:normalizeLoneCr(
text).replace(/^\s+(?=---)/,"")},{engines});if(data&&(typeof data!="object"||Array.isArray(data)))throw new Error("it is\
 not a list of key: value");return{data:{...data},content}}catch(error){throw new MithraError(`its front matter can't be\
 read: ${getErrorMessage(error).split(`
`)[0]?.replace(/:$/,"")}`)}}function formatYamlValue(value){return Array.isArray(value)?`[${value.map(item=>JSON.stringify(
item)).join(", ")}]`:typeof value!="object"&&/^\w([\w ./@+-]|:(?=\S))*(?<! )$/.test(`${value}`)?`${value}`:JSON.stringify(
value)}function patchFrontMatter(originalText,changes){let text=originalText.includes(`
`)?originalText:normalizeLoneCr(originalText),eol=text.includes(`\r
`)?`\r
`:`
`,[,openingFence=`---${eol}`,block="",rest=`---${eol}${text}`]=text.match(/^(\s*---[ \t]*\r?\n)((?:.*\r?\n)*?)(---[\s\S]*|$)/)??
[],lines=block;for(let[key,value]of Object.entries(changes)){let line=value===void 0?"":`${key}: ${formatYamlValue(value)}${eol}`,
keyPattern=new RegExp(`^["']?${[...key].join("[-_ ]?")}["']?[ \\t]*:.*\\r?\\n(?:(?:[ \\t]+\\S|- |\\]).*\\r?\\n)*`,"im");
lines=keyPattern.test(lines)?lines.replace(keyPattern,()=>line):lines+line}return openingFence+lines+rest}var normalizeLoneCr,
init_front_matter=__esm({"src/system/front-matter.ts"(){"use strict";init_errors();normalizeLoneCr=text=>text.replace(/\r(?!\n)/g,
`
`)}});function readDocument(ctx,file){return statPath(file)?cacheByFiles(ctx,"documents",[file],()=>{try{let{data,content}=parseFrontMatter(
readText(file)??"");return Object.keys(data).length||!/^\s*\w+ *: /.test(content)?{data}:{data:{},problem:`${file}: put \
the settings between two lines of ---`}}catch(error){return{data:{},problem:`${file}: ${getErrorMessage(error).replace(`${file}\
 `,"it ")}`}}}):{data:{}}}function patchDocument(ctx,file,changes){let{problem}=readDocument(ctx,file);if(problem)throw new MithraError(
`${problem}. Fix the file, then retry.`);let text=patchFrontMatter(readText(file)??"",changes);parseFrontMatter(text),writeAtomic(
file,text),readDocument(ctx,file)}var init_documents=__esm({"src/storage/documents.ts"(){"use strict";init_errors();init_files();
init_front_matter();init_cache()}});function getPendingSettingsPath(ctx,projectId){return getStatePath(ctx,"unaccepted",`${encodeFileName(projectId)}.json`)}
function readPendingSettings(ctx,projectId){return readRecord(getPendingSettingsPath(ctx,projectId),PendingSettingsSchema,
({description})=>{throw new InvalidPendingSettings(`${description}. Review project.md, then run in the project: mithra s\
ync --accept`)})}function getAcceptedValue(pending,key,storedValue){return pending?.[key]?.came.includes(storedValue??"")?
pending[key].instead:storedValue}var PendingSettingsSchema,InvalidPendingSettings,init_pending_settings=__esm({"src/stor\
age/pending-settings.ts"(){"use strict";init_mini();init_errors();init_records();init_home();PendingSettingsSchema=record(
string2(),object({came:array(string2()),instead:optional(string2())}));InvalidPendingSettings=class extends MithraError{}}});function stripControlCharacters(text){return text.replace(/\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,
"")}function collapseWhitespace(text){return text.split(/[\r\n\u2028\u2029]/).map(line=>stripControlCharacters(line).trim()).
filter(Boolean).join(" ")}function truncateText(text,length){return text.length<=length?text:`${text.slice(0,length-1).replace(
/[\ud800-\udbff]$/,"")}\u2026`}function formatList(items,maxItems){return items.slice(0,maxItems).join(", ")+(items.length>
maxItems?` and ${items.length-maxItems} more`:"")}function compactTexts(...parts){return parts.flat().filter(part=>!!part)}
function joinLines(...parts){return compactTexts(...parts).join(`
`)}function quoteShellWord(word){return/^[\w@%+=:,./-]+$/.test(word)?word:`'${word.replaceAll("'","'\\''")}'`}function createSlug(text){
return[...(text.normalize("NFC").toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu)??[]).join("-")].slice(0,48).join("").replace(
/-$/,"")}function getUniqueName(baseName,isTaken,separator=""){let name=baseName;for(let count=2;isTaken(name);count++)name=
`${baseName}${separator}${count}`;return name}function createRandomId(length){let alphabet="23456789abcdefghjkmnpqrstuvw\
xyz";return Array.from({length},()=>alphabet[Math.floor(Math.random()*alphabet.length)]).join("")}function matchesPartialId(id,partialId){
let key=partialId.trim().toLowerCase();return key!==""&&(id.toLowerCase().startsWith(key)||id.toLowerCase().endsWith(key))}
var init_text=__esm({"src/system/text.ts"(){"use strict"}});function readLocations(ctx){let file=getStatePath(ctx,"projects.json");return memoizeByFiles("locations",[file],()=>readRecord(
file,LocationsSchema)??[])}function writeLocations(ctx,locations){writeRecord2(getStatePath(ctx,"projects.json"),locations)}
function getInode(commonDir){let stats=statPath(commonDir);return stats?`${stats.ino}:${statPath((0,import_node_path7.join)(
commonDir,"objects","info"))?.birthtimeMs}`:""}function isPresent(location){return statPath(location.commonDir)!==void 0}
function getProjectFilePath({folder:directory}){return(0,import_node_path7.join)(directory,"project.md")}function parseProjectIds({
id,formerly}){return[id,formerly].flat().filter(value=>typeof value=="string"&&/^[\w-]+$/.test(value))}function listProjectIds(ctx,project){
return parseProjectIds(readDocument(ctx,getProjectFilePath(project)).data)}function findLocationByIds(ctx,ids,name){let matches=readLocations(
ctx).filter(location=>ids.length?ids.includes(location.id):location.name===name);return matches.length>1?matches.find(isPresent)??
matches[0]:matches[0]}function listClones(ctx,projectId){return readLocations(ctx).filter(({id,commonDir,inode})=>id===projectId&&
getInode(commonDir)===inode)}function readDefaultBranchSetting(ctx,id,directory){let raw=Object.entries(readDocument(ctx,
getProjectFilePath({folder:directory})).data).findLast(([key])=>/^default[-_ ]?branch$/i.test(key))?.[1],storedValue=typeof raw==
"string"&&isValidBranchName(raw.trim())?raw.trim():void 0;try{return getAcceptedValue(readPendingSettings(ctx,id),"defau\
ltBranch",storedValue)}catch(error){if(error instanceof InvalidPendingSettings)return;throw error}}function loadProject(ctx,name){
let directory=getBoardPath(ctx,"projects",name),ids=listProjectIds(ctx,{folder:directory}),location=findLocationByIds(ctx,
ids,name),id=location?.id??ids[0]??name,defaultBranch=readDefaultBranchSetting(ctx,id,directory);return{name,id,folder:directory,
...defaultBranch&&{defaultBranch},...location?.commonDir&&{root:location.root,commonDir:location.commonDir}}}function listProjectNames(ctx){
return listDirectory(getBoardPath(ctx,"projects")).filter(name=>!name.startsWith(".")&&statPath(getBoardPath(ctx,"projec\
ts",name))?.isDirectory())}function listProjects(ctx){return listProjectNames(ctx).map(name=>loadProject(ctx,name))}function getProjectByName(ctx,name){
let names=listProjectNames(ctx),match=names.find(candidate=>candidate.toLowerCase()===name.normalize("NFC").toLowerCase());
if(match)return loadProject(ctx,match);let knownNames=names.length?` There are: ${formatList(names,20)}.`:"";throw new MithraError(
`There is no project named ${name}.${knownNames} To register a repository, run mithra list in it, or mithra projects bes\
ide it.`)}function findProjectById(ctx,id){if(!id)return;let name=readLocations(ctx).find(location=>location.id===id)?.name,
cachedProject=name&&statPath(getBoardPath(ctx,"projects",name))&&loadProject(ctx,name);return cachedProject&&cachedProject.
id===id?cachedProject:listProjects(ctx).find(project=>project.id===id)}function findCheckoutLocation(ctx,{commonDir}){return readLocations(
ctx).find(location=>location.commonDir===commonDir)}function findRegisteredProject(ctx,checkout){let project=findProjectById(
ctx,findCheckoutLocation(ctx,checkout)?.id);return project&&{...project,root:findCheckoutLocation(ctx,checkout)?.root,commonDir:checkout.
commonDir}}var import_node_path7,LocationSchema,LocationsSchema,init_registry=__esm({"src/projects/registry.ts"(){"use s\
trict";import_node_path7=require("node:path");init_mini();init_repository();init_cache();init_documents();init_home();init_pending_settings();
init_errors();init_files();init_records();init_text();LocationSchema=object({id:string2(),name:string2(),root:string2(),
commonDir:string2(),inode:string2(),seen:string2(),remote:optional(string2()),splitFrom:optional(object({id:string2(),orders:array(
string2())}))}),LocationsSchema=array(LocationSchema)}});function formatTimestamp(time2){return new Date(time2).toISOString().replace(/\.\d+/,"")}function formatTimeAgo(time2,now){
let elapsedMs=now-time2;return elapsedMs<6e4?"just now":elapsedMs<36e5?`${Math.floor(elapsedMs/6e4)} min ago`:elapsedMs<
2*864e5?`${Math.floor(elapsedMs/36e5)} h ago`:`${Math.floor(elapsedMs/864e5)} days ago`}function parseDateParts(text){let yearFirst=text.
match(/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:$|[t ]\d)/);if(yearFirst)return yearFirst.slice(1);let[,first,separator,second,
year]=text.match(/^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/)??[];if(year)return separator==="."||Number(first)>12||first===second?
[year,second,first]:Number(second)>12?[year,first,second]:void 0;let monthNameMatch=text.match(/^(?:(\d\d?)(?:st|nd|rd|th|\.)?[ -])?([a-z]{3})[a-z]*\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,?[ -](\d{4})$/);
return monthNameMatch?[monthNameMatch[4],MONTHS.indexOf(monthNameMatch[2]??"")+1,monthNameMatch[1]??monthNameMatch[3]]:void 0}
function parseDate(text){let[year=0,month=0,day=0]=parseDateParts(text.trim().toLowerCase())?.map(Number)??[],date2=new Date(
Date.UTC(year,month-1,day));return date2.getUTCMonth()===month-1&&date2.getUTCDate()===day?date2.toISOString().slice(0,10):
void 0}var MONTHS,init_clock=__esm({"src/system/clock.ts"(){"use strict";MONTHS=["jan","feb","mar","apr","may","jun","ju\
l","aug","sep","oct","nov","dec"]}});function getHeartbeatFile(ctx,{pid,started}){return getStatePath(ctx,"heartbeats",encodeFileName(`${pid}-${started}`))}function registerProcess(ctx){
let self=identifyProcess(process.pid),file=getHeartbeatFile(ctx,self);if(statPath(file))return self;for(let other of listDirectory(
getStatePath(ctx,"heartbeats")).map(name=>getStatePath(ctx,"heartbeats",name)))Date.now()-(statPath(other)?.mtimeMs??0)>
864e5&&!other.endsWith(".tmp")&&removePath(other);return writeAtomic(file,"",{durable:!1}),startHeartbeat(file),process.
once("exit",()=>removePath(file)),self}function isProcessAlive(ctx,id){return isInOtherNamespace(id)?hasRecentHeartbeat(
getHeartbeatFile(ctx,id)):isRunning(id)}var init_liveness=__esm({"src/storage/liveness.ts"(){"use strict";init_clock();init_files();
init_heartbeat();init_processes();init_records();init_home()}});function resolveSessionKey(ctx,pid){let key=`s${pid}`,qualifiedKey=`${key}-${getNamespaceSuffix().slice(1)||"host"}`;if(statPath(
getAgentPath(ctx,qualifiedKey)))return qualifiedKey;let agent=readAgent(ctx,key);return agent&&isInOtherNamespace(agent)&&
identifyProcess(pid).started?qualifiedKey:key}function getWorkerKey(run){return`run-${encodeFileName(run)}`}function getAgentPath(ctx,key,...path){
return getStatePath(ctx,"sessions",key,...path)}function readAgent(ctx,key){return readRecord(getAgentPath(ctx,key,"agen\
t.json"),AgentSchema,ignoreInvalid)}function assertValidSessionRecord(ctx,pid){readRecord(getAgentPath(ctx,resolveSessionKey(
ctx,pid),"agent.json"),AgentSchema)}function writeAgent(ctx,agent,now){ensureHome(ctx),writeRecord2(getAgentPath(ctx,agent.
key,"agent.json"),agent,{durable:!1}),touchAgent(ctx,agent.key,now)}function touchAgent(ctx,key,now){(0,import_node_fs11.utimesSync)(
getAgentPath(ctx,key,"agent.json"),now/1e3,now/1e3)}function getLastActiveTime(ctx,key){return statPath(getAgentPath(ctx,
key,"agent.json"))?.mtimeMs??0}function listAgentKeys(ctx){return listDirectory(getStatePath(ctx,"sessions"))}function isAgentRunning(ctx,agent){
return agent.kind==="session"&&isInOtherNamespace(agent)?!isIdle(ctx,agent,Date.now()):isProcessAlive(ctx,agent)}function listRunningAgents(ctx){
return listAgentKeys(ctx).flatMap(key=>readAgent(ctx,key)??[]).filter(agent=>isAgentRunning(ctx,agent))}function isIdle(ctx,agent,now){
return agent.kind==="session"&&now-getLastActiveTime(ctx,agent.key)>=IDLE_TIMEOUT_MS}function findActiveAgent(ctx,key,now){
let agent=readAgent(ctx,key);return agent&&!isIdle(ctx,agent,now)&&isAgentRunning(ctx,agent)?agent:void 0}var import_node_fs11,
IDLE_TIMEOUT_MS,AgentSchema,init_agents=__esm({"src/actors/agents.ts"(){"use strict";import_node_fs11=require("node:fs");
init_mini();init_home();init_liveness();init_clock();init_files();init_processes();init_records();IDLE_TIMEOUT_MS=30*6e4,
AgentSchema=object({key:string2(),kind:_enum(["session","worker"]),pid:number2(),started:string2(),since:number2(),cwd:string2(),
project:optional(string2()),run:optional(string2()),order:optional(string2()),backgroundId:optional(string2())})}});function createSessionAgent(ctx,cwd){let pid=Number(ctx.env.CLAUDE_PID)||process.ppid,checkout=findCheckout(cwd),project=checkout&&
findCheckoutLocation(ctx,checkout)?.id;return{key:resolveSessionKey(ctx,pid),kind:"session",...identifyProcess(pid),since:ctx.
now(),cwd,project}}function findActor(ctx,inHook){let{MITHRA_RUN,CLAUDE_PID,CLAUDE_PROJECT_DIR}=ctx.env;if(MITHRA_RUN){let worker=readAgent(
ctx,getWorkerKey(MITHRA_RUN));if(worker)return worker;throw new MithraError(`Run ${MITHRA_RUN} has ended, so its worker \
is no longer authorized.`)}if(CLAUDE_PID||inHook)return readAgent(ctx,resolveSessionKey(ctx,Number(CLAUDE_PID)||process.
ppid))??createSessionAgent(ctx,resolveRealPath(CLAUDE_PROJECT_DIR??ctx.cwd));if(!listAgentKeys(ctx).length)return USER_ACTOR;
let ancestorPids=listAncestorPids();for(let pid of ancestorPids)assertValidSessionRecord(ctx,pid);return listRunningAgents(
ctx).find(agent=>!isInOtherNamespace(agent)&&ancestorPids.includes(agent.pid))??USER_ACTOR}function followSessionRoot(ctx,rootDirectory){
let{actor}=ctx;if(actor.kind!=="session"||!rootDirectory||rootDirectory===actor.cwd)return ctx;let cwd=resolveRealPath(rootDirectory),
checkout=findCheckout(cwd);if(!statPath(cwd)||checkout&&checkout.gitDir!==checkout.commonDir||checkout?.commonDir===findCheckout(
actor.cwd)?.commonDir)return ctx;let movedSession={...actor,cwd,project:checkout&&findCheckoutLocation(ctx,checkout)?.id};
return writeAgent(ctx,movedSession,getLastActiveTime(ctx,actor.key)||ctx.now()),{...ctx,actor:movedSession}}function createContext({
cwd=process.cwd(),env=process.env,inHook=!1,actor,readOnly}={}){let{home,userHome}=getHomeDirectories(env),baseContext={
home:resolveRealPath(home),userHome,pluginRoot:(0,import_node_path8.dirname)(__dirname),cwd,env,readOnly,now:Date.now,events:[]};
return{...baseContext,actor:actor??findActor(baseContext,inHook)}}var import_node_path8,USER_ACTOR,init_context=__esm({"\
src/actors/context.ts"(){"use strict";import_node_path8=require("node:path");init_repository();init_registry();init_home();
init_errors();init_files();init_processes();init_agents();USER_ACTOR={kind:"person",key:"person"}}});function normalizeGlob(glob){return glob.replace(/\\([*_[\]~#])/g,"$1").replace(/^\.?\//,"").replace(/\/$/,"")}function getLiteralPrefix(glob){
return glob.slice(0,glob.search(/[*?{[]|$/))}function matchesGlob(path,pattern){let glob=normalizeGlob(pattern);if(glob===
"."||path===glob||path.startsWith(`${glob}/`))return!0;if(getLiteralPrefix(glob)===glob||!path.startsWith(getLiteralPrefix(
glob)))return!1;let picomatch=require("./lib/picomatch.js"),escaped=glob.replace(/[()!+@|]/g,"\\$&");return picomatch.isMatch(
path,[escaped,`${escaped}/**/*`],{dot:!0})}function splitList(text){return(text.match(/(?:\{[^{}]*\}|[^,])+/g)??[]).map(
item=>item.trim()).filter(Boolean)}var init_globs=__esm({"src/system/globs.ts"(){"use strict"}});function findMailKey(input){let normalizedKey=input.toLowerCase().replace(/[-_ ]/g,"");return MAIL_KEYS.find(field=>field.
toLowerCase()===normalizedKey)}function parseSender(input){let address=(input.match(/<(.+)>/)?.[1]??input).trim().toLowerCase();
return/^[^@\s]+\.\w+$/.test(address)?`@${address}`:address.replace(/^\*@/,"@")}function parseMailSetting(raw){if(typeof raw!=
"object"||raw===null||Array.isArray(raw))return;let mail={};for(let[input,value]of Object.entries(raw)){let field=findMailKey(
input);if(value==null)continue;let items=field==="senders"?[value].flat():[value];if(!field||!items.every(item=>typeof item==
"string"))return;let parsed=field==="senders"?items.flatMap(item=>splitList(item)).map(parseSender):`${value}`.trim();if(![
parsed].flat().every(item=>FIELD_PATTERNS[field].test(item)))return;mail[field]=parsed}return mail}var FIELD_PATTERNS,MAIL_KEYS,
MAIL_SETTING_DESCRIPTION,init_mail=__esm({"src/config/mail.ts"(){"use strict";init_home();init_errors();init_globs();FIELD_PATTERNS=
{host:/^[\w.:-]+$/,port:/^[1-9]\d{0,4}$/,user:/\S/,passwordCommand:/\S/,folder:/\S/,ca:/\S/,starttls:/^(true|false)$/,senders:/^[^\s@<>]*@[^\s@<>*]+$/},
MAIL_KEYS=Object.keys(FIELD_PATTERNS),MAIL_SETTING_DESCRIPTION="a map of host, port (a number), user, passwordCommand, f\
older, ca, starttls (true or false) and senders (addresses, or @domain), and never a password; set one part with mithra \
config mail.<part> <value>"}});function defineScalar(initial,expects,parseText){return{initial,expects,read:raw=>typeof raw=="string"?parseText(raw.trim()):
void 0}}function defineString(expects,pattern=/^/){return defineScalar(void 0,expects,value=>pattern.test(value)?value:void 0)}
function defineDecimal(initial,expects){return defineScalar(initial,expects,value=>/^\$?(\d+(\.\d+)?|\.\d+)$/.test(value)?
Number(value.replace("$","")):void 0)}function defineInteger(initial,min=0,max=Number.MAX_SAFE_INTEGER){let expects=`a w\
hole number from ${min}${max<Number.MAX_SAFE_INTEGER?` to ${max}`:""}`;return defineScalar(initial,expects,value=>{let integer2=/^(\d+|\d{1,3}([,_]\d{3})+)$/.
test(value)?Number(value.replace(/\D/g,"")):Number.NaN;return integer2>=min&&integer2<=max?integer2:void 0})}function definePercentage(initial){
let integer2=defineInteger(initial,1,100);return defineScalar(initial,"a percentage from 1 to 100",value=>integer2.read(
value.replace(/ *%$/,"")))}function defineBoolean(initial){return defineScalar(initial,"true or false",value=>/^(true|yes|on)$/i.
test(value)?!0:/^(false|no|off)$/i.test(value)?!1:void 0)}function parseList(raw){return typeof raw=="string"?splitList(
raw):Array.isArray(raw)&&raw.every(item=>typeof item=="string")?raw:void 0}function defineList(initial=[]){return{initial,
expects:"a list, separated by commas",read:parseList}}function parseHosts(raw){let hosts=parseList(raw)?.map(item=>item.
replace(/^\w+:\/\/([^/]*@)?|[/?#].*/g,""));return hosts?.every(host=>/^\S+$/.test(host))?hosts:void 0}function defineValidatedList(expects,isValid){
return{initial:[],expects,read:raw=>{let items=parseList(raw);return items?.every(isValid)?items:void 0}}}function isForwardablePort(item){
return/^(?!1080$|3128$)[1-9]\d{3,4}$/.test(item)&&Number(item)>=1024&&Number(item)<=65535}var TIME_PATTERN,DELIVERY_MODES,
PROJECT_SETTINGS,MACHINE_SETTINGS,init_schema=__esm({"src/config/schema.ts"(){"use strict";init_repository();init_globs();
init_mail();TIME_PATTERN="(?:[01]?\\d|2[0-4])(?::[0-5]\\d)?",DELIVERY_MODES=["local","branch","pr"],PROJECT_SETTINGS={focus:defineInteger(
6,1,6),test:defineString("a shell command"),setup:defineString("a shell command"),build:defineString("a shell command"),
typecheck:defineString("a shell command"),lint:defineString("a shell command"),deploy:defineString("a shell command"),defaultBranch:defineScalar(
void 0,"the name of a local branch, such as dev",value=>isValidBranchName(value)?value:void 0),delivery:defineScalar("lo\
cal","local, branch or pr",value=>DELIVERY_MODES.find(mode=>mode===value.toLowerCase())),url:defineString("an http or ht\
tps address",/^https?:\/\/\S+$/i),hosts:{...defineList(),expects:"host names, separated by commas",read:parseHosts},ports:defineValidatedList(
"port numbers from 1024 to 65535 except 1080 and 3128, separated by commas, or all (macOS)",item=>item==="all"||isForwardablePort(
item)),readable:defineValidatedList("paths that start with / or ~/, without wildcards, separated by commas",item=>/^~?\/[^*?\n]*$/.
test(item)),sandbox:{...defineBoolean(!0),initial:void 0},supervisor:defineBoolean(!1),resting:defineBoolean(!1),dispatcher:defineString(
"a machine's name"),green:defineList(),yellow:defineList(),red:defineList(),allow:defineList()},MACHINE_SETTINGS={roots:defineList(),
hours:{...defineString("a range of local time such as 22-6 or 22:30-06:00, or always",new RegExp(`^(always|${TIME_PATTERN}\
 *[-\u2013] *${TIME_PATTERN})$`)),initial:"always"},runUsd:defineDecimal(3,"an amount of dollars"),runMinutes:defineDecimal(
30,"a number of minutes"),dailyUsd:defineDecimal(15,"an amount of dollars"),dailyRuns:defineInteger(20),dailyTokens:defineInteger(
5e7),dailyLandings:defineInteger(10),fiveHourPercent:definePercentage(80),weeklyPercent:definePercentage(80),overage:defineBoolean(
!1),concurrent:defineInteger(2,1),attempts:defineInteger(3,1),models:defineList(["haiku","sonnet","opus"]),sandbox:defineBoolean(
!0),notify:defineString("a shell command"),mail:{initial:void 0,expects:MAIL_SETTING_DESCRIPTION,read:parseMailSetting},
allow:defineList()}}});function excludePendingSettings(stored,pending){if(!pending)return stored;let values={...stored},listPending=key=>pending[key]?.
came??[];for(let key of COMMAND_KEYS)values[key]=getAcceptedValue(pending,key,stored[key]);for(let key of ALLOWLIST_KEYS)
values[key]=stored[key].filter(entry=>!listPending(key).includes(entry));for(let key of DENYLIST_KEYS)values[key]=[...new Set(
[...stored[key],...listPending(key)])];let delivery=getAcceptedValue(pending,"delivery",stored.delivery);return values.delivery=
PROJECT_SETTINGS.delivery.read(delivery)??"branch",listPending("supervisor").length&&(values.supervisor=!1),listPending(
"sandbox").includes(`${stored.sandbox??""}`)&&(values.sandbox=pending.sandbox?.instead?!0:void 0),values}function computePendingSettings(current,next){
let pending={},addChange=(key,came,instead)=>{came.length&&(pending[key]={came,instead})},subtractList=(list,excluded)=>list.
filter(entry=>!excluded.includes(entry));for(let key of COMMAND_KEYS)addChange(key,subtractList([next[key]??""],[current[key]??
""]),current[key]);for(let key of ALLOWLIST_KEYS)addChange(key,subtractList(next[key],current[key]));for(let key of DENYLIST_KEYS)
addChange(key,subtractList(current[key],next[key]));return addChange("delivery",subtractList([next.delivery],[current.delivery]),
current.delivery),addChange("supervisor",next.supervisor&&!current.supervisor?["true"]:[]),current.sandbox!==!1&&next.sandbox!==
!0&&next.sandbox!==current.sandbox&&addChange("sandbox",[`${next.sandbox??""}`],current.sandbox?.toString()),pending}function describePendingSettings(pending){
let quoteValues=values=>values.map(value=>JSON.stringify(value)).join(", "),isOneOf2=(key,keys)=>keys.includes(key);return Object.
entries(pending).map(([key,{came:values}])=>isOneOf2(key,ALLOWLIST_KEYS)?`${key} gains ${quoteValues(values)}`:isOneOf2(
key,DENYLIST_KEYS)?`${key} loses ${quoteValues(values)}`:values[0]?`${key} becomes ${quoteValues(values)}`:`${key} is no\
 longer set`)}var COMMAND_KEYS,ALLOWLIST_KEYS,DENYLIST_KEYS,init_pending=__esm({"src/config/pending.ts"(){"use strict";init_pending_settings();
init_files();init_records();init_schema();COMMAND_KEYS=["test","setup","build","typecheck","lint","deploy","defaultBranc\
h"],ALLOWLIST_KEYS=["green","allow","hosts","ports","readable"],DENYLIST_KEYS=["red","yellow"]}});function getConfigPath({home}){return(0,import_node_path9.join)(home,"config.md")}function findSettingKey(schema,rawKey){
let normalizedKey=rawKey.toLowerCase().replace(/[-_ ]/g,"");return Object.keys(schema).find(key=>key.toLowerCase()===normalizedKey)}
function parseSettings({data,problem},file,schema){let problems=problem?[problem]:[],values=Object.fromEntries(Object.entries(
schema).map(([key,setting])=>[key,setting.initial]));for(let[rawKey,raw]of Object.entries(data)){if(raw===null||schema===
PROJECT_SETTINGS&&IDENTITY_KEYS.includes(rawKey))continue;let key=findSettingKey(schema,rawKey),setting=key?schema[key]:
void 0,value=setting?.read(raw);key&&value!==void 0?values[key]=value:problems.push(`${file}: ${setting?`${rawKey} must \
be ${setting.expects}`:`${rawKey} is not a setting here`}`)}return{values,problems}}function readMachineSettings(ctx){return parseSettings(
readDocument(ctx,getConfigPath(ctx)),getConfigPath(ctx),MACHINE_SETTINGS)}function readProjectSettings(ctx,project){let{
values,problems}=readAcceptedSettings(ctx,project),red=values.zoneListError?[...values.red,...ALL_PATHS_AND_COMMANDS]:values.
red;return{values:{...values,red},problems}}function readAcceptedSettings(ctx,project){let file=getProjectFilePath(project),
document=readDocument(ctx,file),{values,problems}=parseSettings(document,file,PROJECT_SETTINGS);try{let accepted=excludePendingSettings(
values,readPendingSettings(ctx,project.id)),zoneListError=problems.length?findSettingError(document,file,["red","yellow"]):
void 0,deliveryError=problems.length?findSettingError(document,file,["delivery"]):void 0,deliveryBlocker=accepted.delivery===
values.delivery?deliveryError:`another machine set delivery to ${values.delivery}, which is not accepted here (mithra sy\
nc --accept)`,errors={...zoneListError&&{zoneListError},...deliveryBlocker&&{deliveryBlocker}};return{values:{...accepted,
...errors},problems}}catch(error){if(!(error instanceof InvalidPendingSettings))throw error;let accepted=excludePendingSettings(
values,computePendingSettings(parseProjectSettings({}),values)),errors={zoneListError:error.message,deliveryBlocker:error.
message};return{values:{...accepted,...errors},problems:[error.message,...problems]}}}function findSettingError({data,problem},file,keys){
let entries=Object.entries(data).filter(([key])=>keys.includes(findSettingKey(PROJECT_SETTINGS,key)??""));return parseSettings(
{data:Object.fromEntries(entries),problem},file,PROJECT_SETTINGS).problems[0]}function parseProjectSettings(data){return parseSettings(
{data},"project.md",PROJECT_SETTINGS).values}function describeProjectPendingSettings(ctx,project){let stored=parseProjectSettings(
readDocument(ctx,getProjectFilePath(project)).data);return describePendingSettings(computePendingSettings(readAcceptedSettings(
ctx,project).values,stored))}function getMachineSettings(ctx){return readMachineSettings(ctx).values}function getProjectSettings(ctx,project){
return readProjectSettings(ctx,project).values}var import_node_path9,IDENTITY_KEYS,ALL_PATHS_AND_COMMANDS,init_settings=__esm(
{"src/config/settings.ts"(){"use strict";import_node_path9=require("node:path");init_registry();init_documents();init_pending_settings();
init_pending();init_schema();IDENTITY_KEYS=["id","formerly","remote","root"];ALL_PATHS_AND_COMMANDS=["**","* *"]}});function getClaimPath(ctx,{project,order,holder}){return getStatePath(ctx,"claims",project,`${encodeFileName(`${order.toLowerCase()}\
.${holder}`)}.json`)}function deleteClaim(ctx,claim2){removePath(getClaimPath(ctx,claim2))}function inferClaim(project,file){
let[,order,holder]=(0,import_node_path10.basename)(file).match(/^(.+)\.([^.]+)\.json$/)??[];return order&&holder?{project,
order,holder,files:["**"],since:statPath(file)?.mtimeMs??0}:void 0}function listStoredClaims(ctx,project){return(project?
[project]:listDirectory(getStatePath(ctx,"claims"))).flatMap(id=>readRecords(getStatePath(ctx,"claims",id),ClaimSchema,({
file})=>inferClaim(id,file)))}function getHolderActiveTime(ctx,{holder,since,checkout}){if(holder!=="person")return getLastActiveTime(
ctx,holder);let gitDir=checkout&&findCheckout(checkout)?.gitDir;return Math.max(since,gitDir&&statPath(`${gitDir}/index`)?.
mtimeMs||0)}function isClaimActive(ctx,claim2){return claim2.remote?claim2.remote.expires>ctx.now():claim2.holder==="per\
son"?ctx.now()-getHolderActiveTime(ctx,claim2)<IDLE_TIMEOUT_MS:!!findActiveAgent(ctx,claim2.holder,ctx.now())}function listActiveClaims(ctx,project){
return listStoredClaims(ctx,project).filter(claim2=>isClaimActive(ctx,claim2))}function listAgentClaims(ctx,key){return listStoredClaims(
ctx).filter(({holder})=>holder===key)}function revokeClaim(ctx,claim2,reason){let notice=`This session has lost ${claim2.
order}: ${reason}. Claim it again before you continue: mithra claim ${claim2.order}`;readAgent(ctx,claim2.holder)&&writeRecord2(
getAgentPath(ctx,claim2.holder,"lost",`${encodeFileName(claim2.order)}.json`),notice),deleteClaim(ctx,claim2)}function consumeRevocationNotices(ctx,key){
let notices=readRecords(getAgentPath(ctx,key,"lost"),string2(),ignoreInvalid);for(let name of notices.length?listDirectory(
getAgentPath(ctx,key,"lost")):[])removePath(getAgentPath(ctx,key,"lost",name));return notices}function describeAgent(ctx,key){
let agent=readAgent(ctx,key);return agent?agent.kind==="worker"?`a worker (run ${agent.run})`:key===ctx.actor.key?"this \
session":`session ${key} (pid ${agent.pid}, active ${formatTimeAgo(getLastActiveTime(ctx,key),ctx.now())})`:key==="perso\
n"?"the user":key}function describeHolder(ctx,claim2){return claim2.remote?`${claim2.remote.who} on ${claim2.remote.machine}`:
describeAgent(ctx,claim2.holder)}function matchesClaimedPath({files},path){return path!==""&&files.some(glob=>matchesGlob(
path,glob)||glob.startsWith(`${path}/`))}var import_node_path10,ClaimSchema,EXPIRED_CLAIM_REASON,init_claims=__esm({"src\
/team/claims.ts"(){"use strict";import_node_path10=require("node:path");init_mini();init_agents();init_repository();init_home();
init_clock();init_files();init_globs();init_records();ClaimSchema=object({project:string2(),order:string2(),epic:optional(
string2()),files:array(string2()),siblings:optional(array(object({order:string2(),files:array(string2())}))),holder:string2(),
since:number2(),checkout:optional(string2()),branch:optional(string2()),remote:optional(object({machine:string2(),who:string2(),
expires:number2()}))});EXPIRED_CLAIM_REASON=`its claim expired after ${IDLE_TIMEOUT_MS/6e4} idle minutes`}});function getLeasePath(ctx,checkout){return getStatePath(ctx,"leases",encodeFileName(checkout))}function findLeaseHolder(ctx,checkout){
let key=findLockOwner(getLeasePath(ctx,checkout));return key===void 0?void 0:findActiveAgent(ctx,key,ctx.now())}function acquireLease(ctx,checkout,key=ctx.
actor.key){let owner=tryAcquireLock(getLeasePath(ctx,checkout),key,ownerKey=>!!findActiveAgent(ctx,ownerKey,ctx.now()),checkout);
return owner===key?void 0:readAgent(ctx,owner)??acquireLease(ctx,checkout,key)}function listLeases(ctx){return listDirectory(
getStatePath(ctx,"leases")).flatMap(name=>{let lockPath=getStatePath(ctx,"leases",name),holder=name.startsWith(".")?void 0:
findLockOwner(lockPath),checkout=holder&&ignoreMissingFile(()=>(0,import_node_fs12.readFileSync)((0,import_node_path11.join)(
lockPath,holder),"utf8"));return checkout?{checkout,holder}:[]})}function listAgentLeases(ctx,key){return listLeases(ctx).
filter(({holder})=>holder===key)}function releaseLease(ctx,{checkout,holder}){releaseLock(getLeasePath(ctx,checkout),holder)}
var import_node_fs12,import_node_path11,init_leases=__esm({"src/team/leases.ts"(){"use strict";import_node_fs12=require("node:fs"),
import_node_path11=require("node:path");init_agents();init_home();init_files();init_lock();init_records()}});function recordHeartbeat(ctx){let{actor}=ctx;if(actor.kind!=="person"){if(!readAgent(ctx,actor.key)){writeAgent(ctx,actor,
ctx.now());return}if(isIdle(ctx,actor,ctx.now())){for(let claim2 of listAgentClaims(ctx,actor.key))revokeClaim(ctx,claim2,
EXPIRED_CLAIM_REASON);for(let lease of listAgentLeases(ctx,actor.key))releaseLease(ctx,lease)}touchAgent(ctx,actor.key,ctx.
now())}}var init_heartbeat2=__esm({"src/team/heartbeat.ts"(){"use strict";init_agents();init_files();init_claims();init_leases()}});function listMessageFiles(ctx,key){return listDirectory(getAgentPath(ctx,key,"news")).filter(name=>!name.startsWith(".")).
sort()}function enqueueMessage(ctx,key,line){if(!readAgent(ctx,key))return;let name=`${ctx.now()}-${`${sequenceNumber++}`.
padStart(6,"0")}${createRandomId(4)}`;writeAtomic(getAgentPath(ctx,key,"news",name),collapseWhitespace(line),{durable:!1});
for(let oldName of listMessageFiles(ctx,key).slice(0,-MAX_QUEUED_MESSAGES))removePath(getAgentPath(ctx,key,"news",oldName))}
function tryMarkDelivered(mark){try{return mark(),!0}catch(error){if(getErrorCode(error)==="ENOENT"||getErrorCode(error)===
"EEXIST")return!1;throw error}}function dequeueMessages(ctx,subagent){let{key}=ctx.actor,lines=[];for(let name of listMessageFiles(
ctx,key)){let file=getAgentPath(ctx,key,"news",name),line=ignoreMissingFile(()=>(0,import_node_fs13.readFileSync)(file,"\
utf8"));if(line&&tryMarkDelivered(subagent?()=>(0,import_node_fs13.writeFileSync)(getAgentPath(ctx,key,"news",`.${name}-${encodeFileName(
subagent??"")}`),"",{flag:"wx"}):()=>(0,import_node_fs13.unlinkSync)(file))&&lines.push(line)===MAX_MESSAGES_PER_CALL)break}
return lines}var import_node_fs13,MAX_MESSAGES_PER_CALL,MAX_QUEUED_MESSAGES,sequenceNumber,init_mailbox=__esm({"src/team\
/mailbox.ts"(){"use strict";import_node_fs13=require("node:fs");init_agents();init_errors();init_files();init_records();
init_text();MAX_MESSAGES_PER_CALL=5,MAX_QUEUED_MESSAGES=30,sequenceNumber=0}});var init_process_table=__esm({"src/system/process-table.ts"(){"use strict"}});function getAgentId(subagent){return subagent?encodeFileName(subagent):MAIN_AGENT}function getCallFile(ctx,key,{agentId,
kind}){return getAgentPath(ctx,key,"calls",`${agentId}.${kind}`)}function recordCallStart(ctx,key,call){let kind=call.tool.
startsWith("mcp__")?"mcp":typeof call.input.command=="string"?"shell":void 0;if(!kind)return;ensureDirectory(getAgentPath(
ctx,key,"calls"));let file=getCallFile(ctx,key,{agentId:getAgentId(call.subagent),kind});removePath(file),(0,import_node_fs14.writeFileSync)(
file,`${call.id??"unknown"}
`)}var import_node_fs14,MAIN_AGENT,init_active_calls=__esm({"src/guard/active-calls.ts"(){"use strict";import_node_fs14=
require("node:fs");init_agents();init_files();init_process_table();init_records();MAIN_AGENT="main"}});function getGitEnvironment(){let inherited=Object.entries(process.env).filter(([name])=>INHERITED_VARIABLES.test(name)||
!FILTERED_VARIABLES.test(name));return{...Object.fromEntries(inherited),GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"}}
function listNonInteractiveSettings(){return process.env.GIT_ASKPASS?[]:["credential.interactive=false"]}function getSubcommand(args){
let optionWithValue=/^(-c|-C|--git-dir|--work-tree|--namespace|--config-env)$/;return args.find((arg,index)=>!arg.startsWith(
"-")&&!optionWithValue.test(args[index-1]??""))??args[0]}async function tryRunGit(cwd,args,options={}){let{simpleGit}=await Promise.resolve().then(()=>__toESM(require("./lib/simple-git.js"))),
ceiling=statPath((0,import_node_path12.join)(cwd,".git"))&&{GIT_CEILING_DIRECTORIES:(0,import_node_path12.dirname)(cwd)},
env={...getGitEnvironment(),...ceiling,...options.env},timeoutSignal=options.timeout?AbortSignal.timeout(options.timeout):
void 0,{without=[]}=options,result={code:0,out:"",err:"",bytes:Buffer.alloc(0)};try{let execution=simpleGit({baseDir:cwd,
abort:timeoutSignal,config:["core.quotePath=false",...options.hooks?[]:["core.hooksPath=/dev/null","core.fsmonitor=false",
...listNonInteractiveSettings()],...without.map(key=>`${key}=`)],allowConfig:["core.quotePath","core.hooksPath","core.fs\
monitor","core.excludesFile","credential.interactive","fetch.negotiationAlgorithm",...without],unsafe:{allowUnsafePack:options.
allowUploadPack},allowEnvironment:Object.keys(env),completion:{onClose:!0,onExit:!1},input:()=>options.input,errors(error,{
exitCode,stdOut,stdErr}){let bytes=Buffer.concat(stdOut);return Object.assign(result,{code:exitCode,bytes,out:`${bytes}`,
err:`${Buffer.concat(stdErr)}`}),exitCode===null||exitCode<0?error??new Error("git was killed"):void 0}}).env(env).outputHandler(
(_,stdout)=>stdout.once("end",()=>stdout.emit("data",Buffer.alloc(0)))).raw(args);await Promise.race([execution,new Promise(
resolve5=>timeoutSignal?.addEventListener("abort",resolve5))])}catch(error){if(!timeoutSignal?.aborted)throw new MithraError(
`git ${getSubcommand(args)} could not run in ${cwd}: ${getErrorMessage(error).split(`
`)[0]}`)}if(timeoutSignal?.aborted)throw new MithraError(`git ${getSubcommand(args)} timed out in ${cwd} after ${options.
timeout} ms`);return result}async function runGit(cwd,args,options){let{code,out,err}=await tryRunGit(cwd,args,options);
if(code===0)return out.replace(/\n$/,"");throw new MithraError(`git ${getSubcommand(args)} failed in ${cwd}: ${(err||out).
trim().replace(/\s*\n\s*/g," ")}`)}var import_node_path12,INHERITED_VARIABLES,FILTERED_VARIABLES,init_exec=__esm({"src/g\
it/exec.ts"(){"use strict";import_node_path12=require("node:path");init_errors();init_files();INHERITED_VARIABLES=/^(GIT_(SSH|SSL_|ASKPASS|AUTHOR_|COMMITTER_|CONFIG_(GLOBAL|SYSTEM|NOSYSTEM))|SSH_ASKPASS)/,
FILTERED_VARIABLES=/^(GIT_|(EDITOR|VISUAL|PAGER|PREFIX)$)/i}});async function listWorktrees(root){return(await runGit(root,["worktree","list","--porcelain","-z"])).split("\0\0").filter(
Boolean).map(record2=>{let fields=record2.split("\0"),findValue=prefix=>fields.find(field=>field.startsWith(prefix))?.slice(
prefix.length);return{path:findValue("worktree ")??"",branch:findValue("branch refs/heads/"),isBare:fields.includes("bar\
e")}})}var init_worktree_list=__esm({"src/git/worktree-list.ts"(){"use strict";init_exec()}});function normalizeRemote(url){let path=url.trim().replace(/(\.git)?\/*$/,""),[,host,rest]=path.match(/^\w[\w+]*:\/\/(?:[^/]*@)?([^/:]*)(?::\d+)?\/(.*)$/)??
path.match(/^(?:[^/]*@)?([^/:]+):\/?(.*)$/)??[];return rest===void 0?path:host?`${host}/${rest}`.toLowerCase():`/${rest}`}
async function readRemote(commonDir){let{out}=await tryRunGit(commonDir,["config","--get-regexp","^remote\\..*\\.url$"],
{env:{GIT_DIR:commonDir}}),url=(out.match(/^remote\.origin\.url (.+)/m)??out.match(/^\S+ (.+)/))?.[1];return url&&normalizeRemote(
url)}async function readIdentity({root,commonDir}){let[remote,roots]=await Promise.all([readRemote(commonDir),tryRunGit(
root,["rev-list","--max-parents=0","--first-parent","HEAD","--"])]);return{remote,root:roots.out.trim()||void 0}}function getMainCheckoutRoot({
root,commonDir}){return(0,import_node_path13.basename)(commonDir)===".git"?(0,import_node_path13.dirname)(commonDir):root}
async function locateMainCheckout(checkout){let{commonDir}=checkout,[main2,...linked]=await listWorktrees(checkout.root).
catch(()=>[]);if(!main2?.isBare){let root=getMainCheckoutRoot(checkout);return{root,namePath:root}}let defaultBranch=guessDefaultBranch(
checkout),defaultWorktree=linked.find(({path,branch})=>branch===defaultBranch&&statPath(path));return{root:defaultWorktree?
resolveRealPath(defaultWorktree.path):checkout.root,namePath:(0,import_node_path13.basename)(commonDir).startsWith(".")?
(0,import_node_path13.dirname)(commonDir):commonDir.replace(/\.git$/,"")}}function getStoredIdentity(ctx,project){return readDocument(
ctx,getProjectFilePath(project)).data}function findCandidateProject(ctx,projects,current,identity,namePath){let locations=readLocations(
ctx),existsAtOtherPath=location=>location.commonDir!==current.commonDir&&isPresent(location)&&getInode(location.commonDir)===
location.inode,sameInodeLocation=locations.find(location=>location.inode===current.inode&&!existsAtOtherPath(location)),
hasSameRemote=project=>!!identity.remote&&getStoredIdentity(ctx,project).remote===identity.remote,hasSameRootCommit=project=>{
let{root,remote}=getStoredIdentity(ctx,project),hasOtherClone=locations.some(location=>location.id===project.id&&existsAtOtherPath(
location));return!!root&&root===identity.root&&!(remote&&identity.remote)&&!hasOtherClone},rootCommitMatches=projects.filter(
hasSameRootCommit),sameNameProject=projects.find(({name})=>name===createSlug((0,import_node_path13.basename)(namePath))),
isUnidentified=project=>!locations.some(({id})=>id===project.id)&&!getStoredIdentity(ctx,project).root&&!getStoredIdentity(
ctx,project).remote;return projects.find(project=>project.id===sameInodeLocation?.id)??projects.find(hasSameRemote)??rootCommitMatches.
find(project=>project.root&&(0,import_node_path13.basename)(project.root)===(0,import_node_path13.basename)(current.root))??
rootCommitMatches.find(project=>project===sameNameProject)??rootCommitMatches[0]??(sameNameProject&&isUnidentified(sameNameProject)?
sameNameProject:void 0)}async function findMatchingProject(ctx,current,identity,namePath,projects=listProjects(ctx)){let candidate=findCandidateProject(
ctx,projects,current,identity,namePath),[first]=candidate?listClones(ctx,candidate.id):[];if(!first||first.commonDir===current.
commonDir||await readRemote(first.commonDir)===identity.remote)return candidate;let others=projects.filter(project=>project!==
candidate);return findMatchingProject(ctx,current,identity,namePath,others)}function getSplitRecord(ctx,previous,project){
if(!previous)return;if(previous.id===project.id)return previous.splitFrom;let former=findProjectById(ctx,previous.id),orders=[
...((former&&readText((0,import_node_path13.join)(former.folder,"ORDERS.md")))??"").matchAll(/^#+\W*ORDER\W+(\S+)/gim)].
map(([,id=""])=>id.toLowerCase());return{id:previous.id,orders}}function getUniqueProjectName(root,usedNames){let base=createSlug(
(0,import_node_path13.basename)(root))||"project";return[base,createSlug(`${(0,import_node_path13.basename)((0,import_node_path13.dirname)(
root))} ${base}`)].find(name=>!usedNames.has(name))??getUniqueName(base,name=>usedNames.has(name))}function createProject(ctx,root){
let name=getUniqueProjectName(root,new Set(listProjectNames(ctx).map(projectName=>projectName.toLowerCase()))),directory=getBoardPath(
ctx,"projects",name);return ensureDirectory(directory),patchDocument(ctx,getProjectFilePath({folder:directory}),{id:createRandomId(
12)}),loadProject(ctx,name)}function getConfigFingerprint(checkout){let branch=findCurrentBranch(checkout);return!branch||
readRef(checkout,`refs/heads/${branch}`)?getFileFingerprint(`${checkout.commonDir}/config`):""}async function registerProject(ctx,checkout,requestedProject){
let{commonDir}=checkout,state={inode:getInode(commonDir),seen:getConfigFingerprint(checkout)},[identity,{root,namePath}]=await Promise.
all([readIdentity(checkout),locateMainCheckout(checkout)]),current={root,commonDir,...state,remote:identity.remote??""};
return withBoardLock(ctx,async()=>{let project=requestedProject??await findMatchingProject(ctx,current,identity,namePath)??
createProject(ctx,namePath),previous=readLocations(ctx).find(({inode})=>inode===current.inode),splitFrom=requestedProject?
void 0:getSplitRecord(ctx,previous,project),previousLocations=readLocations(ctx).filter(({id})=>id===project.id);previousLocations.
some(old=>!isPresent(old)&&(old.inode===current.inode||!previousLocations.some(isPresent)))&&statPath(getWorktreesPath(ctx))&&
await tryRunGit(root,["worktree","repair"]);let stored=getStoredIdentity(ctx,project),changes={remote:identity.remote??stored.
remote,root:(requestedProject&&identity.root)??stored.root??identity.root};(changes.remote!==stored.remote||changes.root!==
stored.root)&&!readDocument(ctx,getProjectFilePath(project)).problem&&patchDocument(ctx,getProjectFilePath(project),changes);
let locations=readLocations(ctx).map(location=>requestedProject&&location.splitFrom?.id===requestedProject.id?{...location,
splitFrom:{id:requestedProject.id,orders:[]}}:location).map(location=>location.commonDir===commonDir&&location.id!==project.
id?{...location,commonDir:""}:location).filter(location=>location.id===project.id?isPresent(location):location.inode!==current.
inode),index=locations.findIndex(location=>location.commonDir===commonDir);return locations.splice(index<0?locations.length:
index,1,{id:project.id,name:project.name,...current,splitFrom}),writeLocations(ctx,locations),{...project,root,commonDir}})}
async function refreshClones(ctx,projectId){if(ctx.readOnly||readLocations(ctx).filter(({id})=>id===projectId).length<2)
return;let clones=listClones(ctx,projectId).flatMap(location=>{let checkout=findCheckout(location.root);return checkout?.
commonDir===location.commonDir?{location,checkout}:[]});if(!clones.every(({location,checkout})=>location.remote!==void 0&&
location.seen===getConfigFingerprint(checkout)))for(let{checkout}of clones)await registerProject(ctx,checkout)}async function resolveCheckoutProject(ctx,checkout){
if(isWithin(checkout.commonDir,ctx.home))return;await refreshClones(ctx,findCheckoutLocation(ctx,checkout)?.id??"");let stored=findRegisteredProject(
ctx,checkout),location=findCheckoutLocation(ctx,checkout),hasSameInode=stored&&location?.inode===getInode(checkout.commonDir);
return ctx.readOnly||hasSameInode&&location.seen===getConfigFingerprint(checkout)&&statPath(location.root)?stored:hasSameInode?
registerProject(ctx,checkout).catch(()=>stored):registerProject(ctx,checkout)}var import_node_path13,init_register=__esm(
{"src/projects/register.ts"(){"use strict";import_node_path13=require("node:path");init_exec();init_repository();init_worktree_list();
init_documents();init_home();init_files();init_text();init_registry()}});function findAgentProject(ctx,agent){if(agent.project){let splitLocation=readLocations(ctx).find(({splitFrom,root})=>splitFrom?.
id===agent.project&&isWithin(agent.cwd,root));return findProjectById(ctx,splitLocation?.id??agent.project)}let checkout=findCheckout(
agent.cwd);return checkout&&findRegisteredProject(ctx,checkout)}function canAccessAllProjects(ctx){let{actor}=ctx;if(actor.
kind!=="session")return actor.kind==="person";let project=findAgentProject(ctx,actor);return project?getProjectSettings(
ctx,project).supervisor:!actor.project&&!findCheckout(actor.cwd)}function assertProjectAccess(ctx,project){let{actor}=ctx;
if(!(actor.kind==="person"||findAgentProject(ctx,actor)?.id===project.id||canAccessAllProjects(ctx)))throw actor.kind===
"worker"?new MithraError(`Cannot access ${project.name}: a worker is restricted to its own project.`):new MithraError(`T\
his session belongs to ${findAgentProject(ctx,actor)?.name??"another project"} and can't change ${project.name}. Leave a\
 note (mithra inbox add "${project.name}: \u2026"), or use a supervisor: a session started outside every repository.`)}async function findCurrentProject(ctx){
let{actor}=ctx,checkout=actor.kind==="worker"?void 0:findCheckout(ctx.cwd),sessionCheckout=actor.kind==="session"?findCheckout(
actor.cwd):void 0,isSubmodule=sessionCheckout&&checkout&&isWithin((0,import_node_path14.dirname)(checkout.commonDir),sessionCheckout.
commonDir);return(checkout&&await resolveCheckoutProject(ctx,isSubmodule?sessionCheckout:checkout))??(actor.kind==="pers\
on"?void 0:findAgentProject(ctx,actor))}async function resolveProject(ctx,name){let currentProject=await findCurrentProject(
ctx),project=name===void 0||name===currentProject?.name?currentProject:getProjectByName(ctx,name);if(!project)throw new MithraError(
"This directory is not in a git repository. Change to one, or name a project with --project (mithra projects lists them)\
.");return ctx.actor.kind==="worker"&&assertProjectAccess(ctx,project),project}var import_node_path14,WORKER_COMMANDS,init_authorization=__esm(
{"src/actors/authorization.ts"(){"use strict";import_node_path14=require("node:path");init_settings();init_repository();
init_register();init_registry();init_errors();init_files();WORKER_COMMANDS=["list","show","recall","remember","say","roo\
m","ask","add"]}});function createVerdict(rule,reason){return{rule,zone:RULES[rule].zone,why:reason}}function compareSeverity(a,b){let names=Object.
keys(RULES),getRank=({rule,zone})=>rule!=="project"?names.indexOf(rule):zone==="red"?names.indexOf("migration")-.5:names.
length;return getRank(a)-getRank(b)}var YELLOW,RED,ALWAYS_DENIED,RULES,init_policy=__esm({"src/zones/policy.ts"(){"use s\
trict";YELLOW={zone:"yellow",session:"ask",worker:"wait"},RED={zone:"red",session:"ask",worker:"deny"},ALWAYS_DENIED={zone:"\
red",session:"deny",worker:"deny"},RULES={secret:ALWAYS_DENIED,money:ALWAYS_DENIED,destroy:RED,guard:RED,production:RED,
publish:RED,"default-branch":RED,discard:RED,"sensitive-code":RED,migration:YELLOW,data:YELLOW,flags:YELLOW,deploy:YELLOW,
"env-file":YELLOW,unreadable:YELLOW}}});function createUnknownOutput(words){return`${UNKNOWN}(${words.slice(0,20).map(word=>word.slice(0,200).replace(/[^\w.:-]/g,
"_")).join("_")})`}function consumeSteps({state},steps){if(state.remainingSteps-=steps,state.remainingSteps<0)throw new AnalysisLimitError}
function createScope(hostEnv){return{state:{hostEnv,callText:"",findings:new Map,writes:new Set,reads:new Set,mithra:[],
branches:new Map,written:new Map,selected:new Map,created:new Map,isSecretExposed:!1,secretUseCount:0,functions:new Map,
remainingSteps:1e5},shell:{cwd:hostEnv.cwd,variables:Object.create(null),exported:[]},context:[],depth:0}}function createSubshellScope(scope,changes){
return{...scope,shell:{...scope.shell,variables:Object.create(scope.shell.variables),...changes}}}function recordFinding(scope,verdict,details){
if(verdict.rule!=="guard"&&(scope.suppressedZone==="all"||scope.suppressedZone===verdict.zone))return;let subject=details?.
subject??scope.subject??scope.state.callText;consumeSteps(scope,subject.length/500);let isUseOnly=verdict.rule==="secret"&&
scope.isSecretUse;isUseOnly&&scope.state.secretUseCount++;let finding={...verdict,...isUseOnly&&{isUseOnly},...details,why:verdict.
why.replace(/\uE000\([\w.:-]*\)/g,"$(\u2026)").replaceAll(UNKNOWN,"$"),subject:subject.replaceAll(UNKNOWN,"$")},key=`${finding.
rule} ${finding.zone} ${finding.checkout} ${finding.isUseOnly} ${subject}`;scope.state.findings.has(key)||scope.state.findings.
set(key,finding)}function flagRule(scope,rule,reason,details){recordFinding(scope,createVerdict(rule,reason),details)}var UNKNOWN,
isKnown,createFileReference,parseFileReference,AnalysisLimitError,init_analysis=__esm({"src/zones/analysis.ts"(){"use st\
rict";init_policy();UNKNOWN="\uE000",isKnown=word=>!word.includes(UNKNOWN);createFileReference=path=>`${UNKNOWN}<${path}`,
parseFileReference=text=>text.startsWith(`${UNKNOWN}<`)?text.slice(2):void 0,AnalysisLimitError=class extends RangeError{}}});function forEachChild(node,callback){switch(node.type){case"Script":case"CompoundList":case"AndOr":for(let command of node.
commands)callback(command);return;case"Statement":callback(node.command);return;case"Command":for(let child of node.prefix)
callback(child);node.name&&callback(node.name);for(let child of node.suffix)callback(child);return;case"Pipeline":for(let prefix of node.
prefixes)callback(prefix);for(let command of node.commands)callback(command);return;case"Redirected":callback(node.command);
for(let redirect of node.redirects)callback(redirect);return;case"If":callback(node.clause),callback(node.then);for(let branch of node.
elif)callback(branch);node.else&&callback(node.else);return;case"Elif":callback(node.clause),callback(node.then);return;case"\
For":case"Select":if(callback(node.name),node.wordlist)for(let word of node.wordlist)callback(word);callback(node.body);
return;case"While":callback(node.clause),callback(node.body);return;case"Function":case"Coproc":node.name&&callback(node.
name),callback(node.body);return;case"Subshell":case"BraceGroup":callback(node.body);return;case"Case":callback(node.word);
for(let item of node.items)callback(item);return;case"CaseItem":for(let pattern of node.pattern)callback(pattern);callback(
node.body);return;case"ArithmeticFor":{let initialize=node.initialize;initialize&&callback(initialize);let test=node.test;
test&&callback(test);let update=node.update;update&&callback(update),callback(node.body);return}case"Word":case"Glob":case"\
ArithmeticWord":case"HereDocBody":case"BraceExpansion":case"ExtendedGlob":{let parts=node.parts;if(parts)for(let part of parts)
callback(part);return}case"DoubleQuoted":case"LocaleString":for(let part of node.parts)callback(part);return;case"Parame\
terExpansion":node.index&&callback(node.index),node.operation&&callback(node.operation);return;case"Default":case"Remove":case"\
Transform":callback(node.operand);return;case"CaseModification":node.operand&&callback(node.operand);return;case"Replace":
callback(node.pattern),callback(node.replacement);return;case"Slice":callback(node.offset),node.length&&callback(node.length);
return;case"Assignment":{let index=node.index;index&&callback(index),callback(node.value);return}case"ArrayValue":for(let element of node.
elements)callback(element);return;case"Redirect":case"HereString":node.descriptor&&callback(node.descriptor),node.target&&
callback(node.target);return;case"HereDoc":node.descriptor&&callback(node.descriptor),node.delimiter&&callback(node.delimiter),
callback(node.body);return;case"CommandExpansion":case"ProcessSubstitution":case"ArithmeticCommandExpansion":{let script=node.
script;script&&callback(script);return}case"ArithmeticExpansion":case"ArithmeticCommand":case"ArithmeticGroup":case"Test\
Command":case"TestGroup":{let expression=node.expression;expression&&callback(expression);return}case"ArithmeticBinary":case"\
TestBinary":callback(node.left),callback(node.right);return;case"ArithmeticUnary":case"TestUnary":callback(node.operand);
return;case"ArithmeticTernary":callback(node.test),callback(node.consequent),callback(node.alternate);return;case"TestLo\
gical":for(let operand of node.operands)callback(operand);return;case"TestNot":for(let negation of node.negations)callback(
negation);callback(node.operand);return;case"Literal":case"SingleQuoted":case"AnsiCQuoted":case"SimpleExpansion":case"Na\
mes":case"Unknown":case"FileDescriptor":case"FileDescriptorVariable":case"HereDocDelimiter":case"Time":case"Negation":return;default:{
let exhaustive=node;throw new TypeError(`Unexpected syntax node: ${exhaustive}`)}}}var init_traversal=__esm({"node_modul\
es/.pnpm/unbash@6.0.6/node_modules/unbash/dist/traversal.js"(){}});function isOctal(code){return code>=48&&code<=55}function isHex(code){return code>=48&&code<=57||code>=65&&code<=70||code>=
97&&code<=102}function unicodeEscape(point){return point<=1114111?String.fromCodePoint(point):point>2147483647?"":"\uFFFD".
repeat(point<2097152?4:point<67108864?5:6)}function decodeBytes(bytes){return utf8.decode(new Uint8Array(bytes))}function readByteEscape(source,pos,limit){
if(source.charCodeAt(pos)!==92||pos+2>limit)return;let escaped=source.charCodeAt(pos+1),digitsStart=pos+2,end=digitsStart;
if(escaped===120){if(digitsStart<limit&&source.charCodeAt(digitsStart)===123){for(end++;end<limit&&isHex(source.charCodeAt(
end));)end++;return{value:Number.parseInt(source.slice(Math.max(digitsStart+1,end-2),end)||"0",16),end:end<limit&&source.
charCodeAt(end)===125?end+1:end}}for(;end<limit&&end-digitsStart<2&&isHex(source.charCodeAt(end));)end++;return end===digitsStart?
void 0:{value:Number.parseInt(source.slice(digitsStart,end),16),end}}if(isOctal(escaped)){for(;end<limit&&end-digitsStart<
2&&isOctal(source.charCodeAt(end));)end++;return{value:Number.parseInt(source.slice(pos+1,end),8)&255,end}}}function decodeAnsiCQuoted(source,start,limit){
let pos=start,value="",bytes=[],nul=-1;for(;pos<limit&&source.charCodeAt(pos)!==39;){let escapeStart=pos,byte=readByteEscape(
source,pos,limit);if(byte&&byte.value>=128){bytes.push(byte.value),pos=byte.end;continue}if(bytes.length>0&&(value+=decodeBytes(
bytes),bytes=[]),byte){byte.value===0&&nul===-1&&(nul=value.length),value+=String.fromCharCode(byte.value),pos=byte.end;
continue}if(source.charCodeAt(pos)!==92||pos+1>=limit){let runStart=pos;for(;pos<limit;){let code=source.charCodeAt(pos);
if(code===39||code===92&&pos+1<limit)break;pos++}value+=source.slice(runStart,pos);continue}pos++;let escaped=source[pos++];
switch(escaped){case"a":value+="\x07";break;case"b":value+="\b";break;case"e":case"E":value+="\x1B";break;case"f":value+=
"\f";break;case"n":value+=`
`;break;case"r":value+="\r";break;case"t":value+="	";break;case"v":value+="\v";break;case"\\":value+="\\";break;case"'":
value+="'";break;case'"':value+='"';break;case"?":value+="?";break;case`
`:break;case"c":{let code=pos<limit?source.charCodeAt(pos):39;if(code===39){value+=source.slice(escapeStart,pos);break}if(pos++,
code===92){let pair=pos<limit&&source.charCodeAt(pos)===92;pair&&pos++,value+="",!pair&&pos<limit&&(value+=source[pos],
pos++);break}let control=code===63?127:code&31;control===0&&code<128&&nul===-1&&(nul=value.length),value+=String.fromCharCode(
control);break}case"u":case"U":{let digitsStart=pos,maxDigits=escaped==="u"?4:8;for(;pos<limit&&pos-digitsStart<maxDigits&&
isHex(source.charCodeAt(pos));)pos++;if(pos===digitsStart){value+=`\\${escaped}`;break}let point=Number.parseInt(source.
slice(digitsStart,pos),16);point===0&&nul===-1&&(nul=value.length),value+=unicodeEscape(point);break}default:value+=`\\${escaped}`;
break}}bytes.length>0&&(value+=decodeBytes(bytes)),nul!==-1&&(value=value.slice(0,nul));let closed=pos<limit;return closed&&
pos++,{value,end:pos,closed}}var utf8,init_ansi_c=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/ansi-\
c.js"(){utf8=new TextDecoder("utf-8",{ignoreBOM:!0})}});var ScriptExpansionImpl,ProcessSubstitutionImpl,ArithmeticExpansionImpl,init_expansion=__esm({"node_modules/.pnpm/unbash\
@6.0.6/node_modules/unbash/dist/expansion.js"(){ScriptExpansionImpl=class _ScriptExpansionImpl{static _resolveScript;type;pos;end;text;#window;#script=void 0;constructor(type,pos,end,text,window){
this.type=type,this.pos=pos,this.end=end,this.text=text,this.#window=window}get script(){let window=this.#window;if(window!==
void 0){let script=_ScriptExpansionImpl._resolveScript(window.source,window.start,window.end,window.depth,window.parenBoundary,
window.context);window.context===void 0&&(script.source=window.source),this.script=script}return this.#script}set script(script){
this.#script=script,this.#window=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,script:this.
script}}},ProcessSubstitutionImpl=class extends ScriptExpansionImpl{operator;constructor(pos,end,text,operator,window){super(
"ProcessSubstitution",pos,end,text,window),this.operator=operator}toJSON(){return{type:this.type,pos:this.pos,end:this.end,
text:this.text,operator:this.operator,script:this.script}}},ArithmeticExpansionImpl=class _ArithmeticExpansionImpl{static _resolveExpression;type="\
ArithmeticExpansion";pos;end;text;#window;#expression=void 0;constructor(pos,end,text,window){this.pos=pos,this.end=end,
this.text=text,this.#window=window}get expression(){let window=this.#window;return window!==void 0&&(this.expression=_ArithmeticExpansionImpl.
_resolveExpression(window.body,window.offset,window.source,window.depth,window.context,window.depth+1)),this.#expression}set expression(expression){
this.#expression=expression,this.#window=void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,
expression:this.expression}}}}});var init_limits=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/limits.js"(){}});function dequoteValue(parts){let s="";for(let c of parts)s+=c.type==="Literal"?c.value:c.text;return s}function unescapeBareValue(text){
let first=text.indexOf("\\");if(first===-1)return text;let s="",start=0;for(let i=first;i<text.length;i++)if(text.charCodeAt(
i)===92){if(s+=text.slice(start,i),i++,i>=text.length){s+="\\",start=i;break}text.charCodeAt(i)!==10&&(s+=text[i]),start=
i+1}return s+text.slice(start)}function continuedExpansionValue(text){let pos=1;for(;text[pos]==="\\"&&text[pos+1]===`
`;)pos+=2;return pos===1||text[pos]!=="("?text:text[0]+text.slice(pos)}function wordPartsValue(parts){let value="";for(let part of parts)
switch(part.type){case"Literal":case"Glob":case"SingleQuoted":case"AnsiCQuoted":value+=part.value;break;case"DoubleQuote\
d":case"LocaleString":value+=dequoteValue(part.parts);break;case"CommandExpansion":value+=part.text[0]==="$"?continuedExpansionValue(
part.text):part.text;break;case"ExtendedGlob":value+=continuedExpansionValue(part.text);break;default:value+=part.text;break}
return value}var init_word_value=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/word-value.js"(){}});var WordImpl,init_word=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/word.js"(){init_word_value();WordImpl=
class{type="Word";text;pos;end;#source;#resolver;#depth;#parts;#value=null;constructor(text,pos,end,source,resolver,depth=0){
this.text=text,this.pos=pos,this.end=end,this.#source=source,this.#resolver=resolver,this.#depth=depth,this.#parts=resolver===
void 0?void 0:null}get value(){if(this.#value===null){let parts=this.#source===void 0&&this.#parts===null?void 0:this.parts;
this.#value=parts?wordPartsValue(parts):unescapeBareValue(this.text)}return this.#value}get parts(){return this.#parts===
null&&(this.#parts=this.#resolver?.(this.#source??"",this,this.#depth)??void 0),this.#parts}set parts(v){this.#parts=v??
void 0}toJSON(){return{type:this.type,text:this.text,pos:this.pos,end:this.end,parts:this.parts,value:this.value}}}}});function createSubstitutionContext(parent){let boundaries=parent===void 0?void 0:substitutionBoundaries(parent),failures=parent===
void 0?void 0:substitutionFailures(parent);return{boundaries,failures,wordParts:void 0,embeddedParts:void 0,arrayParts:void 0}}
function substitutionBoundaries(context){return context.boundaries??(context.boundaries=new Map)}function substitutionFailures(context){
return context.failures??(context.failures=new Map)}var init_substitution_context=__esm({"node_modules/.pnpm/unbash@6.0.\
6/node_modules/unbash/dist/substitution-context.js"(){}});function skipLineContinuations(source,pos,end){for(;pos+1<end&&source.charCodeAt(pos)===92&&source.charCodeAt(pos+1)===10;)
pos+=2;return pos}var init_chars=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/chars.js"(){}});function hasGlobCharacters(text){return/[*?[]/.test(text)}function bracketEnds(source,start,end,parts,offset){let close=end-
1;for(;close>start&&source.charCodeAt(close)!==93;)close--;if(close===start)return null;let positions=[],kinds=[],members2=[],
partIndex=0,symbols=!1;for(let pos=start;pos<end;pos++){for(;parts&&partIndex<parts.length&&parts[partIndex].end<=pos+offset;)
partIndex++;let part=parts?.[partIndex],tokenPos=pos,kind=0;if(part&&part.pos<=pos+offset&&part.type!=="Literal")pos=part.
end-offset-1;else{if(kind=source.charCodeAt(pos),kind===92&&pos+1<end&&source.charCodeAt(pos+1)===10){pos++;continue}(kind>=
128||!bracketSyntax[kind])&&(kind=0)}let last=kinds.length-1;if(kind===0&&last>=0&&kinds[last]===0){members2[last]++;continue}
last>=0&&kinds[last]===91&&(kind===58||kind===61||kind===46)&&(symbols=!0),positions.push(tokenPos),kinds.push(kind),members2.
push(1)}let count=kinds.length,symbolEnd;if(symbols){symbolEnd=new Int32Array(count).fill(-1);let close2=-1,colon=-1,eq=-1,
dot=-1;for(let i=count-1;i>=0;i--){let kind=kinds[i+2];if(kind===93?close2=i+2:kinds[i+3]===93&&(kind===58?colon=i+2:kind===
61?eq=i+2:kind===46&&(dot=i+2)),kinds[i]!==91)continue;let type=kinds[i+1],found=type===58?colon:type===61?eq:type===46?
dot:-1;found!==-1&&(type===46||close2===-1||close2>found)&&(symbolEnd[i]=found+2)}}let subBracket=open=>symbolEnd===void 0?
-1:symbolEnd[open],endFrom=new Int32Array(count+2).fill(-1),resume=(next,range)=>{if(next>=count)return-1;if(range&&kinds[next]===
45&&next+1<count&&kinds[next+1]!==93){let last=next+1;if(kinds[last]===92){if(last+1>=count)return-1;last++}let after=last+
1;if(kinds[last]===91&&kinds[last+1]===46){let symbol=subBracket(last);symbol!==-1&&(after=symbol)}else if(kinds[last]===
0&&members2[last]>1)return endFrom[last];return after>=count?-1:kinds[after]===93?after+1:endFrom[after]}return kinds[next]===
93?next+1:endFrom[next]};for(let t=count-1;t>=0;t--){let kind=kinds[t],after=t+1,range=!0;if(kind===92){if(t+1>=count)continue;
after=t+2}else if(kind===91){let type=kinds[t+1];if(type===58||type===61||type===46){let symbol=subBracket(t);symbol!==-1&&
(after=symbol,range=type===46)}}endFrom[t]=resume(after,range)}let ends=new Map;for(let t=0;t<count;t++){if(kinds[t]!==91)
continue;let first=t+1;if((kinds[first]===33||kinds[first]===94)&&first++,first>=count)continue;let close2=kinds[first]===
93?resume(first+1,!0):endFrom[first];close2!==-1&&ends.set(positions[t],positions[close2-1]+1)}return ends}function appendRange(source,start,end,parts,index,offset,result){
for(;start<end;){for(;parts&&index<parts.length&&parts[index].end<=start+offset;)index++;let part=parts?.[index];if(part&&
part.pos===start+offset&&part.end<=end+offset){result.push(part),start=part.end-offset,index++;continue}let stop=part?Math.
min(end,(part.pos>start+offset?part.pos:part.end)-offset):end,text=source.slice(start,stop);result.push({type:"Literal",
pos:start+offset,end:stop+offset,text,value:unescapeBareValue(text)}),start=stop}return index}function parseGlobParts(source,start,end,parts,offset=0){
let result,brackets,partIndex=0,emittedIndex=0,literalStart=start;for(let pos=start;pos<end;pos++){for(;parts&&partIndex<
parts.length&&parts[partIndex].end<=pos+offset;)partIndex++;let part=parts?.[partIndex];if(part&&part.pos<=pos+offset&&part.
type!=="Literal"){pos=part.end-offset-1;continue}let character=source.charCodeAt(pos);if(character===92){pos++;continue}
let globEnd;if(character===42||character===63){let limit=part?Math.min(end,part.end-offset):end,next=skipLineContinuations(
source,pos+1,limit);if(next<limit&&source.charCodeAt(next)===40)continue;if(globEnd=pos+1,character===42)for(;globEnd<limit&&
source.charCodeAt(globEnd)===42;){let next2=skipLineContinuations(source,globEnd+1,limit);if(next2<limit&&source.charCodeAt(
next2)===40)break;globEnd++}}else if(character===91){brackets===void 0&&(brackets=bracketEnds(source,pos,end,parts,offset));
let close=brackets?.get(pos);if(close===void 0)continue;globEnd=close}else continue;result||(result=[]),emittedIndex=appendRange(
source,literalStart,pos,parts,emittedIndex,offset,result);let text=source.slice(pos,globEnd),glob;if(character===91){let interior=[];
emittedIndex=appendRange(source,pos+1,globEnd-1,parts,emittedIndex,offset,interior),glob={type:"Glob",kind:"bracket",pos:pos+
offset,end:globEnd+offset,text,value:"["+wordPartsValue(interior)+"]",parts:interior}}else glob={type:"Glob",kind:character===
42?"star":"question",pos:pos+offset,end:globEnd+offset,text,value:text,parts:void 0};result.push(glob),literalStart=globEnd,
pos=globEnd-1}return result?(appendRange(source,literalStart,end,parts,emittedIndex,offset,result),result):parts??void 0}
var bracketSyntax,init_glob=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/glob.js"(){init_word_value();
init_chars();bracketSyntax=new Uint8Array(128);bracketSyntax[33]=1;bracketSyntax[94]=1;bracketSyntax[91]=1;bracketSyntax[93]=
1;bracketSyntax[58]=1;bracketSyntax[46]=1;bracketSyntax[61]=1;bracketSyntax[45]=1;bracketSyntax[92]=1}});function skipBlanks(source,pos,end){for(;pos<end;){let ch=source.charCodeAt(pos);if(ch===32||ch===9)pos++;else if(ch===92&&
pos+1<end&&source.charCodeAt(pos+1)===10)pos+=2;else break}return pos}function isMetachar(ch){return ch<128&&(charType[ch]&
1)!==0}function opensCaseStatement(src,pos,end){let p=skipLineContinuations(src,pos,end);if(p<end&&!isMetachar(src.charCodeAt(
p)))return!1;let subject=p=skipBlanks(src,p,end);for(;p<end&&(src.charCodeAt(p)>=128||charType[src.charCodeAt(p)]===0);)
p++;if(p>=end)return!0;let next=src.charCodeAt(p);if(next===59||next===38||next===124||next===41)return!1;if(p===subject)
return next!==10;if(next!==32&&next!==9&&next!==10)return!0;for(p=skipBlanks(src,p,end);p<end&&src.charCodeAt(p)===10;)p=
skipBlanks(src,p+1,end);if(p>=end||src.charCodeAt(p)===35)return!0;let after=skipLineContinuations(src,p+2,end);return src.
startsWith("in",p)&&(after>=end||isMetachar(src.charCodeAt(after)))}function hasEmbeddedWordStructure(source,start,end){
for(let pos=start;pos<end;pos++){let ch=source.charCodeAt(pos);if(ch===92||ch===39||ch===34||ch===36||ch===96||(ch===60||
ch===62)&&pos+1<end&&source.charCodeAt(pos+1)===40)return!0}return!1}function findUnnested(s,target,pairTernaries=!1,findNestedEnd){
let depth=0,ternaryDepth=0;for(let i=0;i<s.length;i++){let c=s.charCodeAt(i);if(c===92){i++;continue}if(c===123){depth++;
continue}if(c===125){depth>0&&depth--;continue}if(c===39){for(i++;i<s.length&&s.charCodeAt(i)!==39;)i++;continue}if(c===
34){for(i++;i<s.length;){let quoted=s.charCodeAt(i);if(quoted===34)break;if(quoted===92){i+=2;continue}let nestedEnd2=findNestedEnd?.(
i,!0)??i;if(nestedEnd2>i){i=nestedEnd2;continue}i++}continue}let nestedEnd=findNestedEnd?.(i,!1)??i;if(nestedEnd>i){i=nestedEnd-
1;continue}if(pairTernaries&&depth===0){if(c===63){ternaryDepth++;continue}if(c===58&&ternaryDepth>0){ternaryDepth--;continue}}
if(c===target&&depth===0)return i}return-1}function isExtglobOpen(prefix){return prefix<128&&prefix!==61&&extglobPrefix[prefix]===
1}function isDQChild(p){let t=p.type;return t==="Literal"||t==="SimpleExpansion"||t==="ParameterExpansion"||t==="Command\
Expansion"||t==="ArithmeticExpansion"}function isAllDigitsRange(src,start,end){for(let i=start;i<end;i++){let c=src.charCodeAt(
i);if(c<48||c>57)return!1}return end>start}function joinWordParts(head,tail){let last=head[head.length-1],first=tail[0],
start=0;last?.type==="Literal"&&first?.type==="Literal"&&last.end===first.pos&&(head[head.length-1]={type:"Literal",pos:last.
pos,end:first.end,text:last.text+first.text,value:last.value+first.value},start=1);for(let i=start;i<tail.length;i++)head.
push(tail[i]);return head}function isMatchedAssignment(state){return state<ASSIGNMENT_INVALID}function assignmentOperatorPos(state){
return-state-2}function scanAssignmentPrefix(src,start,end,initialState){let state=initialState;for(let i=start;i<end&&state>=
0;i++){let c=src.charCodeAt(i);if(state>=ASSIGNMENT_INDEX_BASE)c===91?state++:c===93&&--state===ASSIGNMENT_INDEX_BASE&&(state=
ASSIGNMENT_AFTER_INDEX);else if(state===ASSIGNMENT_NAME_START)state=c<128&&isIdChar[c]&1?ASSIGNMENT_NAME:ASSIGNMENT_INVALID;else if(state===
ASSIGNMENT_NAME){if(c<128&&isIdChar[c]&2)continue;c===91?state=ASSIGNMENT_INDEX_BASE+1:c===43?state=ASSIGNMENT_AFTER_PLUS:
state=c===61?-i-2:ASSIGNMENT_INVALID}else state===ASSIGNMENT_AFTER_INDEX?c===43?state=ASSIGNMENT_AFTER_PLUS:state=c===61?
-i-2:ASSIGNMENT_INVALID:state=c===61?-i-2:ASSIGNMENT_INVALID}return state}function setToken(out,token,value,pos=0,end=0){
out.token=token,out._value=value,out.pos=pos,out.end=end,out.fileDescriptor=void 0,out.variableName=void 0,out.descriptorEnd=
0,out.delimiterQuoted=!1,out.content=void 0,out.assignmentOperatorPos=-1,out.raw=!1,out.keywordEligible=!1}function setSpanToken(out,token,pos,end,raw){
out.token=token,out._value=null,out.pos=pos,out.end=end,out.fileDescriptor=void 0,out.variableName=void 0,out.descriptorEnd=
0,out.delimiterQuoted=!1,out.content=void 0,out.assignmentOperatorPos=-1,out.raw=raw,out.keywordEligible=!1}function matchReservedWord(src,start,len){
switch(src.charCodeAt(start)){case 33:return len===1?Token.Bang:void 0;case 123:return len===1?Token.LBrace:void 0;case 125:
return len===1?Token.RBrace:void 0;case 105:{if(len!==2)return;let c=src.charCodeAt(start+1);return c===102?Token.If:c===
110?Token.In:void 0}case 102:return len===2?src.charCodeAt(start+1)===105?Token.Fi:void 0:len===3?src.startsWith("for",start)?
Token.For:void 0:len===8&&src.startsWith("function",start)?Token.Function:void 0;case 116:return len===4&&src.startsWith(
"then",start)?Token.Then:void 0;case 101:return len!==4?void 0:src.startsWith("else",start)?Token.Else:src.startsWith("e\
lif",start)?Token.Elif:src.startsWith("esac",start)?Token.Esac:void 0;case 100:return len===2?src.charCodeAt(start+1)===
111?Token.Do:void 0:len===4&&src.startsWith("done",start)?Token.Done:void 0;case 99:return len===4?src.startsWith("case",
start)?Token.Case:void 0:len===6&&src.startsWith("coproc",start)?Token.Coproc:void 0;case 119:return len===5&&src.startsWith(
"while",start)?Token.While:void 0;case 117:return len===5&&src.startsWith("until",start)?Token.Until:void 0;case 115:return len===
6&&src.startsWith("select",start)?Token.Select:void 0;default:return}}function isBraceCommandOpener(after){return after===
32||after===9||after===10||after===124}var Token,TokenValue,RESERVED_WORDS,charType,arithmeticWordDelimiter,isIdChar,extglobPrefix,
extglobOp,ASSIGNMENT_INVALID,ASSIGNMENT_NAME_START,ASSIGNMENT_NAME,ASSIGNMENT_AFTER_INDEX,ASSIGNMENT_AFTER_PLUS,ASSIGNMENT_INDEX_BASE,
LexContext,Lexer,init_lexer=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/lexer.js"(){init_ansi_c();init_expansion();
init_limits();init_word();init_substitution_context();init_glob();init_chars();Token={Word:0,Assignment:1,Semi:2,Newline:3,
Pipe:4,And:5,Or:6,Amp:7,LParen:8,RParen:9,LBrace:10,RBrace:11,Bang:12,If:13,Then:14,Else:15,Elif:16,Fi:17,Do:18,Done:19,
For:20,While:21,Until:22,In:23,Case:24,Esac:25,Function:26,DoubleSemi:27,SemiAmp:28,DoubleSemiAmp:29,Select:30,DblLBracket:31,
DblRBracket:32,EOF:33,ArithCmd:34,Coproc:35,Redirect:36},TokenValue=class{token=Token.EOF;_value="";_owner;pos=0;end=0;fileDescriptor=void 0;variableName=void 0;descriptorEnd=0;delimiterQuoted=!1;content=void 0;targetPos=0;targetEnd=0;assignmentOperatorPos=-1;raw=!1;keywordEligible=!1;constructor(owner=null){
this._owner=owner}get value(){return this._value??(this._value=this._owner===null?"":this._owner._tokenValue(this.pos,this.
end,this.raw))}set value(v){this._value=v}reset(){this.token=Token.EOF,this._value="",this.pos=0,this.end=0,this.fileDescriptor=
void 0,this.variableName=void 0,this.descriptorEnd=0,this.delimiterQuoted=!1,this.content=void 0,this.targetPos=0,this.targetEnd=
0,this.assignmentOperatorPos=-1,this.raw=!1,this.keywordEligible=!1}copyFrom(other){this.token=other.token,this._value=other.
_value,this.pos=other.pos,this.end=other.end,this.fileDescriptor=other.fileDescriptor,this.variableName=other.variableName,
this.descriptorEnd=other.descriptorEnd,this.delimiterQuoted=other.delimiterQuoted,this.content=other.content,this.targetPos=
other.targetPos,this.targetEnd=other.targetEnd,this.assignmentOperatorPos=other.assignmentOperatorPos,this.raw=other.raw,
this.keywordEligible=other.keywordEligible}},RESERVED_WORDS=new Map([["if",Token.If],["then",Token.Then],["else",Token.Else],
["elif",Token.Elif],["fi",Token.Fi],["do",Token.Do],["done",Token.Done],["for",Token.For],["while",Token.While],["until",
Token.Until],["in",Token.In],["case",Token.Case],["esac",Token.Esac],["function",Token.Function],["select",Token.Select],
["coproc",Token.Coproc],["!",Token.Bang],["{",Token.LBrace],["}",Token.RBrace]]),charType=new Uint8Array(128);charType[124]=
1;charType[38]=1;charType[59]=1;charType[40]=1;charType[41]=1;charType[60]=1;charType[62]=1;charType[32]=1;charType[9]=1;
charType[10]=1;charType[92]=2;charType[39]=2;charType[34]=2;charType[36]=2;charType[96]=2;charType[123]=2;arithmeticWordDelimiter=
new Uint8Array(128);for(let ch of[9,10,32,33,37,38,40,41,42,43,44,45,47,58,60,61,62,63,94,124])arithmeticWordDelimiter[ch]=
1;isIdChar=new Uint8Array(128);for(let i=97;i<=122;i++)isIdChar[i]=3;for(let i=65;i<=90;i++)isIdChar[i]=3;for(let i=48;i<=
57;i++)isIdChar[i]=2;isIdChar[95]=3;extglobPrefix=new Uint8Array(128);extglobPrefix[63]=1;extglobPrefix[64]=1;extglobPrefix[42]=
1;extglobPrefix[43]=1;extglobPrefix[33]=1;extglobPrefix[61]=1;extglobOp={63:"?",64:"@",42:"*",43:"+",33:"!"};ASSIGNMENT_INVALID=
-1,ASSIGNMENT_NAME_START=0,ASSIGNMENT_NAME=1,ASSIGNMENT_AFTER_INDEX=2,ASSIGNMENT_AFTER_PLUS=3,ASSIGNMENT_INDEX_BASE=4;LexContext=
{Normal:0,CommandStart:1,TestMode:2,CommandPrefix:3,Declaration:4,ArrayElement:5,FunctionName:6,CasePattern:7,EvalArgument:8};
Lexer=class _Lexer{static _findSubstitutionEnd;src;srcEnd;parenBoundary;pos;current;nextState;hasPeek;pendingHereDocs;substitutionContext;_errors=null;_buildParts=!1;_buildValue=!1;_nestingDepth=0;constructor(src,start=0,end=src.
length,parenBoundary=!1,context=createSubstitutionContext()){if(this.src=src,this.srcEnd=end,this.parenBoundary=parenBoundary,
this.pos=start,this.current=new TokenValue(this),this.nextState=new TokenValue(this),this.hasPeek=!1,this.pendingHereDocs=
null,this.substitutionContext=context,start===0&&src.charCodeAt(0)===35&&src.charCodeAt(1)===33){let nl=src.indexOf(`
`);this.pos=nl===-1?this.srcEnd:nl+1}}getSource(){return this.src}fork(start,end,parenBoundary=!1){let lexer=new _Lexer(
this.src,start,end,parenBoundary,this.substitutionContext);return lexer._nestingDepth=this._nestingDepth,lexer}getSubstitutionContext(){
return this.substitutionContext}get errors(){return this._errors??(this._errors=[])}commandExpansion(pos,text,start,inner,parenBoundary=!1){
let window=this.scriptWindow(this.src,start,start+inner.length,parenBoundary);return new ScriptExpansionImpl("CommandExp\
ansion",pos,this.pos,text,window)}decodedCommandExpansion(pos,text,inner){let window=this.scriptWindow(inner,0,inner.length,
!1,!0);return new ScriptExpansionImpl("CommandExpansion",pos,this.pos,text,window)}processSubstitution(pos,text,operator,inner){
let window=this.scriptWindow(this.src,pos+2,pos+2+inner.length,!this._unbalanced);return new ProcessSubstitutionImpl(pos,
this.pos,text,operator,window)}scriptWindow(source,start,end,parenBoundary,decoded=!1){if(this._nestingDepth>256)return;
let context=decoded?void 0:this.substitutionContext;return{source,start,end,depth:this._nestingDepth+1,parenBoundary,context}}getPos(){
return this.pos}findSubstitutionEnd(start,end,depth=this._nestingDepth+1){return _Lexer._findSubstitutionEnd===void 0?-1:
_Lexer._findSubstitutionEnd(this.src,start,end,depth,this.substitutionContext)}_tokenValue(pos,end,raw){return raw?this.
src.slice(pos,end):this.wordValueOf(pos,end)}wordValueOf(start,end){let savedPos=this.pos,savedEnd=this.srcEnd,savedBracketWindow=this.
_bracketWindow,savedArithmeticBracketWindow=this._arithmeticBracketWindow,savedBuildValue=this._buildValue,savedUnbalanced=this.
_unbalanced,errorCount=this._errors===null?0:this._errors.length;this.pos=start,this.srcEnd=end,this._buildValue=!0,this.
readWordText(),this.pos<end&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=ASSIGNMENT_INDEX_BASE&&(this.
pos=start,this.readWordText(!0));let value=this._wordText;return this.pos=savedPos,this.srcEnd=savedEnd,this._bracketWindow=
savedBracketWindow,this._arithmeticBracketWindow=savedArithmeticBracketWindow,this._buildValue=savedBuildValue,this._unbalanced=
savedUnbalanced,this._errors!==null&&(this._errors.length=errorCount),value}findClosingBracket(start,end=this.srcEnd){let limit=Math.
min(end,this.srcEnd),window=this._bracketWindow;if((!window||window.limit!==limit)&&(window={limit,depth:this._nestingDepth,
last:this.src.lastIndexOf("]",limit-1)},this._bracketWindow=window),start>window.last||(window.depth!==this._nestingDepth&&
(window={limit,depth:this._nestingDepth,last:window.last},this._bracketWindow=window),window.failed?.has(start)))return-1;
let unmatched=[],close=this.findClosingShellDelimiter(start,end,93,!1,!0,unmatched);if(close===-1){let failed=window.failed??
(window.failed=new Set);for(let starts of unmatched)for(let pos of starts)failed.add(pos)}return close}findClosingArithmeticBracket(start,end=this.
srcEnd){let limit=Math.min(end,this.srcEnd),window=this._arithmeticBracketWindow;return(!window||window.end!==limit||window.
depth!==this._nestingDepth)&&(window={end:limit,depth:this._nestingDepth,failed:new Set},this._arithmeticBracketWindow=window),
window.failed.has(start)?-1:this.findClosingShellDelimiter(start,end,93,!1,!1,void 0,window.failed)}findClosingBrace(start,end=this.
srcEnd){return this.findClosingShellDelimiter(start,end,125)}findClosingParenthesis(start,end=this.srcEnd){let savedPos=this.
pos,savedEnd=this.srcEnd,savedBracketWindow=this._bracketWindow,savedArithmeticBracketWindow=this._arithmeticBracketWindow,
savedUnbalanced=this._unbalanced;this.pos=start,this.srcEnd=Math.min(end,this.srcEnd),this.extractBalanced();let close=this.
_unbalanced?-1:this.pos-1;return this.pos=savedPos,this.srcEnd=savedEnd,this._bracketWindow=savedBracketWindow,this._arithmeticBracketWindow=
savedArithmeticBracketWindow,this._unbalanced=savedUnbalanced,close}findArithmeticExpansionEnd(start,end=this.srcEnd){let scanner=this.
fork(start,end);return scanner.pos=start+1,scanner.scanArithmeticBody(),scanner.pos}findArithmeticWordEnd(start,end=this.
srcEnd){let scanner=this.fork(start,end);return scanner.pos=start,scanner.scanArithmeticWordEnd()}scanArithmeticWordEnd(){
for(;this.pos<this.srcEnd;){let ch=this.src.charCodeAt(this.pos);if(ch===36){this.readDollar();continue}if(ch===96){this.
readBacktickExpansion();continue}if(ch===39){this.pos++,this.skipSQ();continue}if(ch===34){this.pos++,this.skipDQ();continue}
if(ch===92){this.pos+=2;continue}if(ch===91){let close=this.findClosingBracket(this.pos+1);if(close!==-1){this.pos=close+
1;continue}}if((ch===60||ch===62)&&this.src.charCodeAt(this.pos+1)===40){this.pos+=2,this.extractBalanced();continue}if(ch<
128&&arithmeticWordDelimiter[ch])break;this.pos++}return this.pos}findExtglobEnd(start){let src=this.src,len=this.srcEnd,
savedPos=this.pos,savedUnbalanced=this._unbalanced,depth=1,pos=start;for(;pos<len;){let ch=src.charCodeAt(pos);if(ch===41&&
--depth===0)break;if(ch===40&&depth++,ch===92)pos+=2;else if(ch===39||ch===34)this.pos=pos+1,ch===39?this.skipSQ():this.
skipDQ(),pos=this.pos;else if(ch===96){for(pos++;pos<len&&src.charCodeAt(pos)!==96;)pos+=src.charCodeAt(pos)===92?2:1;pos++}else
ch===36&&src.charCodeAt(pos+1)===39?pos=decodeAnsiCQuoted(src,pos+2,len).end:pos+=ch===36&&src.charCodeAt(pos+1)===36?2:
1}return this.pos=savedPos,this._unbalanced=savedUnbalanced,pos<len?pos:-1}findClosingShellDelimiter(start,end,closing,array2=!1,braces=!0,bracketStarts,failedBrackets){
let savedPos=this.pos,savedEnd=this.srcEnd,savedBracketWindow=this._bracketWindow,savedArithmeticBracketWindow=this._arithmeticBracketWindow,
savedUnbalanced=this._unbalanced;this.srcEnd=Math.min(end,this.srcEnd);let delimiters=[closing];bracketStarts?.push([]);
let failedStarts=failedBrackets?[start]:void 0,pos=start,wordStart=!0,invalid=-1;for(;pos<this.srcEnd;){let expected=delimiters[delimiters.
length-1];bracketStarts&&expected===93&&bracketStarts[bracketStarts.length-1].push(pos);let ch=this.src.charCodeAt(pos);
if(ch===92){pos+1<this.srcEnd&&this.src.charCodeAt(pos+1)!==10&&(wordStart=!1),pos+=2;continue}if(ch===35&&array2&&delimiters.
length===1&&wordStart){for(;pos<this.srcEnd&&this.src.charCodeAt(pos)!==10;)pos++;continue}if(ch===39){this.pos=pos+1,this.
skipSQ(),pos=this.pos,wordStart=!1;continue}if(ch===34){this.pos=pos+1,this.skipDQ(),pos=this.pos,wordStart=!1;continue}
if(ch===96){for(pos++;pos<this.srcEnd&&this.src.charCodeAt(pos)!==96;)this.src.charCodeAt(pos)===92&&pos++,pos++;pos<this.
srcEnd&&pos++,wordStart=!1;continue}if(ch===36&&pos+1<this.srcEnd&&this.src.charCodeAt(pos+1)===40||(ch===60||ch===62)&&
pos+1<this.srcEnd&&this.src.charCodeAt(pos+1)===40){this.pos=pos+2,this.extractBalanced(),pos=this.pos,wordStart=!1;continue}
if(ch===36&&pos+1<this.srcEnd){let after=this.src.charCodeAt(pos+1);if(after===39){pos=decodeAnsiCQuoted(this.src,pos+2,
this.srcEnd).end,wordStart=!1;continue}if(after===36){pos+=2,wordStart=!1;continue}if(after===123&&braces){delimiters.push(
125),bracketStarts?.push([]),pos+=2,wordStart=!1;continue}}if(array2&&delimiters.length===1&&(ch===91&&wordStart?(delimiters.
push(93),bracketStarts?.push([])):invalid===-1&&(ch===59||ch===38||ch===124||ch===60||ch===62||ch===40&&!isExtglobOpen(this.
src.charCodeAt(pos-1)))&&(invalid=pos)),expected===93&&ch===91)delimiters.push(93),bracketStarts?.push([]),failedStarts?.
push(pos+1);else if(expected===41&&ch===40)delimiters.push(41),bracketStarts?.push([]);else if(ch===expected){if(delimiters.
pop(),failedStarts?.pop(),bracketStarts?.pop(),delimiters.length===0)return this.pos=savedPos,this.srcEnd=savedEnd,this.
_bracketWindow=savedBracketWindow,this._arithmeticBracketWindow=savedArithmeticBracketWindow,this._unbalanced=savedUnbalanced,
invalid!==-1&&this.errors.push({message:`unexpected '${this.src[invalid]}' in array assignment`,pos:invalid}),pos;wordStart=
!1,pos++;continue}wordStart=ch<128&&(charType[ch]&1)!==0,pos++}if(failedStarts)for(let start2 of failedStarts)failedBrackets.
add(start2);return this.pos=savedPos,this.srcEnd=savedEnd,this._bracketWindow=savedBracketWindow,this._arithmeticBracketWindow=
savedArithmeticBracketWindow,this._unbalanced=savedUnbalanced,-1}scanBraceExpansion(start,results){let src=this.src,len=this.
srcEnd,cached2=results.get(start);if(cached2!==void 0)return cached2;let savedPos=this.pos,savedUnbalanced=this._unbalanced,
errorCount=this._errors===null?0:this._errors.length,frames=[start,0],pos=start+1;for(;pos<len;){let ch=src.charCodeAt(pos),
type=ch<128?charType[ch]:0;if(type===0){if(pos++,ch===125){let hasSep=frames.pop();if(results.set(frames.pop(),hasSep?pos:
-1),frames.length===0)break}else(ch===44||ch===46&&src.charCodeAt(pos)===46)&&(frames[frames.length-1]=1);continue}let next=pos+
1<len?src.charCodeAt(pos+1):0;if(type&1)if(next===40&&(ch===60||ch===62))this.pos=pos+2,this.extractBalanced(),pos=this.
pos;else if(ch===40&&isExtglobOpen(src.charCodeAt(pos-1))){let close=this.findExtglobEnd(pos+1);if(close===-1)break;pos=
close+1}else break;else if(ch===92)pos+=2;else if(ch===39)this.pos=pos+1,this.skipSQ(),pos=this.pos;else if(ch===34)this.
pos=pos+1,this.skipDQ(),pos=this.pos;else if(ch===96){for(pos++;pos<len&&src.charCodeAt(pos)!==96;)pos+=src.charCodeAt(pos)===
92?2:1;pos++}else if(ch===123)frames.push(pos,0),pos++;else if(next===39)pos=decodeAnsiCQuoted(src,pos+2,len).end;else if(next===
123){let close=this.findClosingBrace(pos+2,len);if(close===-1)break;pos=close+1}else next===40?(this.pos=pos+2,this.extractBalanced(),
pos=this.pos):pos++}this.pos=savedPos,this._unbalanced=savedUnbalanced,this._errors!==null&&(this._errors.length=errorCount);
for(let index=0;index<frames.length;index+=2)results.set(frames[index],-1);return results.get(start)}skipSubshellBody(){
return this.extractBalanced(!1),this._unbalanced?-1:this.pos}skipCompoundBody(closeToken){let frames=[{close:closeToken,
phase:closeToken===Token.Esac?"case-pattern":"commands"}],commandStart=!0;for(;;){let phase=frames[frames.length-1].phase,
ctx=commandStart?LexContext.CommandStart:LexContext.Normal;phase==="function-name"?ctx=LexContext.FunctionName:phase==="\
case-pattern"&&commandStart&&(ctx=LexContext.CasePattern);let value=this.next(ctx),token=value.token;if(token===Token.EOF)
return-1;let last=frames.length-1,frame=frames[last];if(frame.phase==="function-name"){if(token===Token.Newline)continue;
frame.phase="function-body",commandStart=!0;continue}else if(frame.phase==="function-body"){if(token===Token.Newline)continue;
if(frame.phase="commands",commandStart=!0,token===Token.LParen&&this.peek(LexContext.Normal).token===Token.RParen){this.
next(LexContext.Normal),frame.phase="function-body";continue}}else if(frame.phase==="coproc-command"){if(token===Token.Newline)
continue;if(token===Token.Word){frame.phase="coproc-body",commandStart=!0;continue}frame.phase="commands",commandStart=!0}else if(frame.
phase==="coproc-body"){if(token===Token.Newline||(frame.phase=token===Token.Word&&value.keywordEligible&&value.value==="\
time"?"time-command":"commands",commandStart=!0,frame.phase==="time-command"))continue}else if(frame.phase==="time-comma\
nd"){if(token===Token.Word&&value.keywordEligible&&value.value==="-p"){frame.phase="time-command-after-p";continue}if(token===
Token.Word&&value.keywordEligible&&value.value==="--"){frame.phase="commands";continue}frame.phase="commands",commandStart=
!0}else if(frame.phase==="time-command-after-p"){if(token===Token.Word&&value.keywordEligible&&value.value==="--"){frame.
phase="commands";continue}frame.phase="commands",commandStart=!0}else if(frame.phase==="for-header"){if(token===Token.ArithCmd||
token===Token.Semi||token===Token.Newline){commandStart=!0;continue}if(token===Token.Do||token===Token.LBrace){frame.close=
token===Token.Do?Token.Done:Token.RBrace,frame.phase="commands",commandStart=!0;continue}}else if(frame.phase==="case-wo\
rd"){if(token===Token.Newline)continue;frame.phase="case-in",commandStart=!1;continue}else if(frame.phase==="case-in"){if(token===
Token.Newline){commandStart=!0;continue}frame.phase="case-pattern",commandStart=!0;continue}else if(frame.phase==="case-\
pattern"){if(token===Token.Esac&&commandStart){if(frames.pop(),frames.length===0)return value.end;commandStart=!1;continue}
token===Token.RParen?(frame.phase="commands",commandStart=!0):commandStart=token===Token.Newline;continue}if(token===frame.
close){if(frames.pop(),frames.length===0)return value.end;commandStart=!1;continue}if(commandStart)switch(token){case Token.
LParen:frames.push({close:Token.RParen,phase:"commands"});break;case Token.LBrace:frames.push({close:Token.RBrace,phase:"\
commands"});break;case Token.If:frames.push({close:Token.Fi,phase:"commands"});break;case Token.For:frames.push({close:Token.
Done,phase:"for-header"});break;case Token.While:case Token.Until:case Token.Select:frames.push({close:Token.Done,phase:"\
commands"});break;case Token.Case:frames.push({close:Token.Esac,phase:"case-word"});break;case Token.DblLBracket:if(!this.
skipTestCommandBody())return-1;commandStart=!1;continue;case Token.Assignment:case Token.Redirect:case Token.Bang:case Token.
Then:case Token.Else:case Token.Elif:case Token.Do:case Token.In:break;case Token.Semi:case Token.Newline:case Token.Pipe:case Token.
And:case Token.Or:case Token.Amp:case Token.DoubleSemi:case Token.SemiAmp:case Token.DoubleSemiAmp:break;case Token.Function:
frame.phase="function-name";break;case Token.Coproc:frame.phase="coproc-command";break;default:token===Token.Word&&value.
keywordEligible&&value.value==="time"?(frame.phase="time-command",commandStart=!0):commandStart=!1;continue}switch(token){case Token.
Semi:case Token.Newline:case Token.Pipe:case Token.And:case Token.Or:case Token.Amp:commandStart=!0;break;case Token.DoubleSemi:case Token.
SemiAmp:case Token.DoubleSemiAmp:frame.close===Token.Esac&&(frame.phase="case-pattern"),commandStart=!0;break;case Token.
RParen:commandStart=!0;break}}}skipTestGroup(){let depth=1;for(;;){let value=this.next(LexContext.TestMode);if(value.token===
Token.EOF)return-1;if(value.token===Token.DblRBracket)return this.unshift(value),-1;if(value.token===Token.LParen)depth++;else if(value.
token===Token.RParen&&--depth===0)return value.end}}skipTestCommandBody(){for(;;){let token=this.next(LexContext.TestMode).
token;if(token===Token.DblRBracket)return!0;if(token===Token.EOF)return!1}}buildWordParts(startPos){return this._buildParts=
!0,this.pos=startPos,this.readWordText(),this.pos<this.srcEnd&&this._wordAssignmentState!==void 0&&this._wordAssignmentState>=
ASSIGNMENT_INDEX_BASE&&(this.pos=startPos,this.readWordText(!0)),this._wordParts}buildEmbeddedWordParts(startPos,arithmetic=!1){
return this._buildParts=!0,this.pos=startPos,this.readInnerWordText(!1,arithmetic),this._wordParts}buildArrayElementParts(startPos){
let close=this.findClosingBracket(startPos+1);if(close===-1)return this.buildWordParts(startPos);let src=this.src;this._buildParts=
!0;let head=hasEmbeddedWordStructure(src,startPos,close+1)?this.parseSubFieldWord(startPos,close+1,"embedded"):void 0;this.
pos=close+1,this.readWordText(!1,LexContext.ArrayElement);let end=this.pos,operator=skipLineContinuations(src,close+1,end),
after=src.charCodeAt(operator),keyed=after===61||after===43&&src.charCodeAt(operator+1)===61,headParts=head?.parts,tailParts=this.
_wordParts;if(keyed&&(tailParts=parseGlobParts(src,close+1,end,tailParts)??tailParts),!headParts&&!tailParts)return keyed?
null:parseGlobParts(src,startPos,end,void 0)??null;let headText=src.slice(startPos,close+1);headParts||(headParts=[{type:"\
Literal",pos:startPos,end:close+1,text:headText,value:head?.value??headText}]),tailParts||(tailParts=end>close+1?[{type:"\
Literal",pos:close+1,end,text:src.slice(close+1,end),value:this._wordText}]:[]);let parts=joinWordParts(headParts,tailParts);
return keyed||(parts=parseGlobParts(src,startPos,end,parts)??parts),parts.length>1||parts[0].type!=="Literal"?parts:null}buildHereDocParts(bodyPos,bodyEnd){
this._buildParts=!0;let src=this.src,parts=[],hasExpansion=!1,litBuf="",litStart=bodyPos,i=bodyPos,flushLit=()=>{i>litStart&&
(parts.push({type:"Literal",pos:litStart,end:i,value:litBuf,text:src.slice(litStart,i)}),litBuf="")};for(;i<bodyEnd;){let ch=src.
charCodeAt(i);if(ch===92){if(i+1<bodyEnd){let nc=src.charCodeAt(i+1);if(nc===10){i+=2;continue}if(nc===36||nc===96||nc===
92){litBuf+=String.fromCharCode(nc),i+=2;continue}}litBuf+="\\",i++;continue}if(ch===36&&src.charCodeAt(i+1)!==39&&src.charCodeAt(
i+1)!==34){flushLit(),litStart=i,this.pos=i,this.readDollar(),this._resultPart?(hasExpansion=!0,parts.push(this._resultPart),
litStart=this.pos):litBuf+=src.slice(i,this.pos),i=this.pos;continue}if(ch===96){flushLit(),litStart=i,this.pos=i,this.readBacktickExpansion(),
this._resultPart?(hasExpansion=!0,parts.push(this._resultPart),litStart=this.pos):litBuf+=src.slice(i,this.pos),i=this.pos;
continue}litBuf+=src[i],i++}return flushLit(),hasExpansion?parts:null}registerHereDocTarget(target){if(this.pendingHereDocs!==
null){for(let hd of this.pendingHereDocs)if(!hd.target){hd.target=target;return}}}readTestRegexWord(){this.hasPeek=!1,this.
skipSpacesAndTabs();let src=this.src,len=this.srcEnd,start=this.pos,depth=0;for(;this.pos<len;){let ch=src.charCodeAt(this.
pos);if(ch===40){depth++,this.pos++;continue}if(ch===92){this.pos+=this.pos+1<len?2:1;continue}if(ch===39){let quotePos=this.
pos++,ansiC=quotePos>start&&src.charCodeAt(quotePos-1)===36;for(;this.pos<len&&src.charCodeAt(this.pos)!==39;)ansiC&&src.
charCodeAt(this.pos)===92&&this.pos+1<len&&this.pos++,this.pos++;this.pos<len?this.pos++:this.errors.push({message:ansiC?
"unterminated ANSI-C quote":"unterminated single quote",pos:quotePos});continue}if(ch===34){this.pos++,this.readDoubleQuoted();
continue}if(ch===96){this.readBacktickExpansion();continue}if(depth>0){ch===41&&depth--,this.pos++;continue}if(ch===36){
this.readDollar();continue}if((ch===60||ch===62)&&this.pos+1<len&&src.charCodeAt(this.pos+1)===40){let subPos=this.pos;this.
pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"unterminated process substitution",pos:subPos});
continue}if(ch<128&&charType[ch]&1&&ch!==124)break;this.pos++}return setToken(this.current,Token.Word,src.slice(start,this.
pos),start,this.pos),this.current}readCStyleForExprs(){this.hasPeek=!1;let src=this.src,len=this.srcEnd;for(;this.pos<len&&
(src.charCodeAt(this.pos)===32||src.charCodeAt(this.pos)===9);)this.pos++;let openPos=this.pos;this.pos<len&&src.charCodeAt(
this.pos)===40&&this.pos++;let starts=[this.pos,0,0],parts=["","","",0,0,0],partIdx=0,depth=1,partStart=this.pos,extra=!1,
setPart=end=>{let raw=src.slice(partStart,end);parts[partIdx]=raw.trim(),parts[3+partIdx]=starts[partIdx]+raw.length-raw.
trimStart().length};for(;this.pos<len&&depth>0;){let c=src.charCodeAt(this.pos);if(c===40)depth++,this.pos++;else if(c===
41){if(depth--,depth===0){for(extra||setPart(this.pos),partIdx<2&&this.errors.push({message:"expected three arithmetic e\
xpressions in for header",pos:this.pos}),this.pos++;this.pos<len&&(src.charCodeAt(this.pos)===32||src.charCodeAt(this.pos)===
9);)this.pos++;this.pos<len&&src.charCodeAt(this.pos)===41&&this.pos++;break}this.pos++}else if(c===59&&depth===1){if(partIdx===
2){extra||(setPart(this.pos),this.errors.push({message:"expected three arithmetic expressions in for header",pos:this.pos})),
extra=!0,this.pos++;continue}setPart(this.pos),partIdx++,this.pos++,partStart=this.pos,starts[partIdx]=partStart}else c===
36?this.readDollar():c===96?this.readBacktickExpansion():c===92?this.pos+=this.pos+1<len?2:1:c===39?(this.pos++,this.skipSQ()):
c===34?(this.pos++,this.skipDQ()):this.pos++}return depth>0&&(extra||setPart(this.pos),this.errors.push({message:"unterm\
inated arithmetic for header",pos:openPos})),parts}peek(ctx=LexContext.Normal){return this.hasPeek||(this.readNext(this.
nextState,ctx),this.hasPeek=!0),this.nextState}peekFollow(closers){if(!this.hasPeek){let ctx=closers[this.current.token]?
LexContext.CommandStart:LexContext.Normal;this.readNext(this.nextState,ctx),this.hasPeek=!0}return this.nextState}next(ctx=LexContext.
Normal){if(this.hasPeek){this.hasPeek=!1;let temp=this.current;return this.current=this.nextState,this.nextState=temp,this.
current}return this.readNext(this.current,ctx),this.current}unshift(tok){this.nextState.copyFrom(tok),this.hasPeek=!0}readNext(out,ctx){
let src=this.src,len=this.srcEnd,pos=this.pos,ch=0;for(;pos=skipBlanks(src,pos,len),!(pos>=len);){if(ch=src.charCodeAt(pos),
ch===10&&ctx===LexContext.TestMode){this.pos=pos+1,this.consumePendingHereDocs(),pos=this.pos;continue}if(ch!==35)break;
do pos++;while(pos<len&&src.charCodeAt(pos)!==10)}if(this.pos=pos,pos>=len){this.consumePendingHereDocs(),setToken(out,Token.
EOF,"",pos,pos);return}let tokenStart=pos;if(ch===10){this.pos++,this.consumePendingHereDocs(),setToken(out,Token.Newline,
`
`,tokenStart,this.pos);return}if(ctx===LexContext.TestMode&&(ch===60||ch===62)&&!(this.pos+1<this.srcEnd&&src.charCodeAt(
this.pos+1)===40)){this.pos++,setToken(out,Token.Word,ch===60?"<":">",tokenStart,this.pos),out.keywordEligible=!0;return}
ch<128&&charType[ch]&1&&this.tryReadOperator(out,ch,ctx,tokenStart)||ch===91&&ctx===LexContext.ArrayElement&&this.readArrayElement(
out,tokenStart)||this.readWord(out,ctx,tokenStart)}tryReadOperator(out,ch,ctx,tokenStart){let src=this.src,pos=this.pos;
switch(ch){case 40:if(ctx===LexContext.CommandStart&&pos+1<this.srcEnd&&src.charCodeAt(pos+1)===40){let savedErrors=this.
errors.length;if(this.readArithmeticCommand(out,tokenStart),!this._notArithmetic)return!0;this.errors.length=savedErrors,
this.pos=tokenStart}return this.pos++,setToken(out,Token.LParen,"(",tokenStart,this.pos),!0;case 41:return this.pos++,setToken(
out,Token.RParen,")",tokenStart,this.pos),!0;case 60:case 62:return this.readRedirection(out,ch,tokenStart)}let nextPos=skipLineContinuations(
src,pos+1,this.srcEnd),next=nextPos<this.srcEnd?src.charCodeAt(nextPos):0;switch(ch){case 59:if(next===59){let thirdPos=skipLineContinuations(
src,nextPos+1,this.srcEnd);return thirdPos<this.srcEnd&&src.charCodeAt(thirdPos)===38?(this.pos=thirdPos+1,setToken(out,
Token.DoubleSemiAmp,";;&",tokenStart,this.pos),!0):(this.pos=nextPos+1,setToken(out,Token.DoubleSemi,";;",tokenStart,this.
pos),!0)}return next===38?(this.pos=nextPos+1,setToken(out,Token.SemiAmp,";&",tokenStart,this.pos),!0):(this.pos++,setToken(
out,Token.Semi,";",tokenStart,this.pos),!0);case 124:return next===124?(this.pos=nextPos+1,setToken(out,Token.Or,"||",tokenStart,
this.pos),!0):next===38?(this.pos=nextPos+1,setToken(out,Token.Pipe,"|&",tokenStart,this.pos),!0):(this.pos++,setToken(out,
Token.Pipe,"|",tokenStart,this.pos),!0);case 38:if(next===38)return this.pos=nextPos+1,setToken(out,Token.And,"&&",tokenStart,
this.pos),!0;if(next===62){this.pos=nextPos+1;let thirdPos=skipLineContinuations(src,this.pos,this.srcEnd),append=thirdPos<
this.srcEnd&&src.charCodeAt(thirdPos)===62;return append&&(this.pos=thirdPos+1),this.readRedirectTarget(out,append?"&>>":
"&>",tokenStart)}return this.pos++,setToken(out,Token.Amp,"&",tokenStart,this.pos),!0;default:return!1}}readHereOperator(secondLessThan){
this.pos=secondLessThan+1;let thirdPos=skipLineContinuations(this.src,this.pos,this.srcEnd),third=thirdPos<this.srcEnd?this.
src.charCodeAt(thirdPos):0;return third!==60&&third!==45?"<<":(this.pos=thirdPos+1,third===60?"<<<":"<<-")}readRedirection(out,ch,tokenStart){
let src=this.src;this.pos++;let nextPos=skipLineContinuations(src,this.pos,this.srcEnd),next=nextPos<this.srcEnd?src.charCodeAt(
nextPos):0;if(next===40&&nextPos===this.pos)return this.readProcessSubstitution(out,tokenStart),!0;let op="";if(ch===60)
if(next===60){if(op=this.readHereOperator(nextPos),op!=="<<<"){this.skipSpacesAndTabs();let targetPos=this.pos;(this.pos>=
this.srcEnd||src.charCodeAt(this.pos)!==35)&&this.readHereDocDelimiter();let hasTarget=this.pos>targetPos;return hasTarget&&
(this.pendingHereDocs??(this.pendingHereDocs=[])).push({delimiter:this._hereDelim,strip:op==="<<-",quoted:this._hereQuoted}),
setToken(out,Token.Redirect,op,tokenStart,this.pos),out.content=hasTarget?this._hereDelim:void 0,out.delimiterQuoted=hasTarget&&
this._hereQuoted,out.targetPos=targetPos,out.targetEnd=hasTarget?this.pos:targetPos,!0}}else next===62?(op="<>",this.pos=
nextPos+1):next===38?(op="<&",this.pos=nextPos+1):op="<";else next===62?(op=">>",this.pos=nextPos+1):next===38?(op=">&",
this.pos=nextPos+1):next===124?(op=">|",this.pos=nextPos+1):op=">";return this.readRedirectTarget(out,op,tokenStart)}readRedirectTarget(out,op,tokenStart){
let src=this.src;if(this.skipSpacesAndTabs(),this.pos<this.srcEnd){let nc=src.charCodeAt(this.pos),targetPos=this.pos;return nc!==
10&&nc!==35&&this.readRedirectTargetText(),this.redirectToken(out,op,tokenStart,targetPos),!0}return this.redirectToken(
out,op,tokenStart,this.pos),!0}readRedirectTargetText(){let savedBuildValue=this._buildValue;this._buildValue=!0,this.readWordText(),
this._buildValue=savedBuildValue}redirectToken(out,operator,tokenStart,targetPos){let hasTarget=this.pos>targetPos&&(this.
_wordText.length>0||this._wordQuoted);setToken(out,Token.Redirect,operator,tokenStart,this.pos),out.content=hasTarget?this.
_wordText:void 0,out.targetPos=targetPos,out.targetEnd=hasTarget?this.pos:targetPos}readProcessSubstitution(out,tokenStart){
this.pos=tokenStart,this.readWordText(!1,LexContext.Normal,!0),setSpanToken(out,Token.Word,tokenStart,this.pos,this._wordRaw)}readHereDocDelimiter(){
let src=this.src,len=this.srcEnd,savedBuildValue=this._buildValue;this._buildValue=!0;let delimiter2="",quoted=!1;for(;this.
pos<len;){let c=src.charCodeAt(this.pos);if(c===39){for(quoted=!0,this.pos++;this.pos<len&&src.charCodeAt(this.pos)!==39;)
delimiter2+=src[this.pos],this.pos++;this.pos<len&&this.pos++}else if(c===34){for(quoted=!0,this.pos++;this.pos<len&&src.
charCodeAt(this.pos)!==34;){if(src.charCodeAt(this.pos)===92&&this.pos+1<len){let next=src.charCodeAt(this.pos+1);if(next===
10){this.pos+=2;continue}(next===36||next===96||next===34||next===92)&&this.pos++}delimiter2+=src[this.pos],this.pos++}this.
pos<len&&this.pos++}else if(c===92){if(this.pos+1<len&&src.charCodeAt(this.pos+1)===10){this.pos+=2;continue}quoted=!0,this.
pos++,this.pos<len?(delimiter2+=src[this.pos],this.pos++):delimiter2+="\\"}else if(c===96){let btStart=this.pos;for(this.
pos++;this.pos<len&&src.charCodeAt(this.pos)!==96;)src.charCodeAt(this.pos)===92&&this.pos++,this.pos++;this.pos<len&&this.
pos++,delimiter2+=src.slice(btStart,this.pos)}else if(c===36){let next=this.pos+1<len?src.charCodeAt(this.pos+1):0;(next===
39||next===34)&&(quoted=!0),this.readDollar(),delimiter2+=this._resultText}else{if(c<128&&charType[c]&1)break;delimiter2+=
src[this.pos],this.pos++}}this._buildValue=savedBuildValue,this._hereDelim=delimiter2,this._hereQuoted=quoted}consumePendingHereDocs(){
let pending=this.pendingHereDocs;if(!(pending===null||pending.length===0)){for(let hd of pending){let bodyPos=this.pos,bodyEnd=this.
skipHereDocBody(hd.delimiter,hd.strip,this.parenBoundary,hd.quoted);hd.target&&(hd.target.body.pos=bodyPos,hd.target.body.
end=bodyEnd,hd.target.body.text=this.src.slice(bodyPos,bodyEnd),this.hereDocClosingPos!==-1&&(hd.target.closing={pos:this.
hereDocClosingPos,end:this.hereDocClosingEnd}))}pending.length=0}}hereDocClosingPos=-1;hereDocClosingEnd=-1;matchHereDocDelimiter(delimiter2,lineStart,end,join18){
let src=this.src,pos=lineStart;for(let i=0;i<delimiter2.length;){if(join18&&src.charCodeAt(pos)===92&&pos+1<end&&src.charCodeAt(
pos+1)===10){pos+=2;continue}if(pos>=end||src.charCodeAt(pos)!==delimiter2.charCodeAt(i))return-1;pos++,i++}return pos}logicalLineEnd(from,end,join18){
let src=this.src,lineEnd=src.indexOf(`
`,from);for(;lineEnd!==-1&&lineEnd<end;){if(!join18)return lineEnd;let backslashes=lineEnd;for(;backslashes>from&&src.charCodeAt(
backslashes-1)===92;)backslashes--;if((lineEnd-backslashes)%2===0)return lineEnd;from=lineEnd+1,lineEnd=src.indexOf(`
`,from)}return end}skipHereDocBody(delimiter2,strip,parenEnds=!1,quoted=!1){this.hereDocClosingPos=-1,this.hereDocClosingEnd=
-1;let src=this.src,len=this.srcEnd;for(;this.pos<len;){let lineStart=this.pos,lineEnd=this.logicalLineEnd(lineStart,len,
!quoted);for(;;){let before=lineStart;if(strip)for(;lineStart<lineEnd&&src.charCodeAt(lineStart)===9;)lineStart++;if(quoted||
(lineStart=skipLineContinuations(src,lineStart,lineEnd)),lineStart===before)break}let afterDelim=this.matchHereDocDelimiter(
delimiter2,lineStart,lineEnd,!quoted);if(afterDelim!==-1&&!quoted&&(afterDelim=skipLineContinuations(src,afterDelim,lineEnd)),
afterDelim===lineEnd){let bodyEnd=this.pos;return(!parenEnds||!this.parenBoundary||lineEnd!==len)&&(this.hereDocClosingPos=
lineStart,this.hereDocClosingEnd=lineEnd),this.pos=lineEnd<len?lineEnd+1:lineEnd,bodyEnd}if(parenEnds&&afterDelim!==-1){
let paren=afterDelim;for(;paren<lineEnd&&src.charCodeAt(paren)!==41;)paren++;if(paren<lineEnd||this.parenBoundary&&lineEnd===
len){let bodyEnd=this.pos;return this.pos=afterDelim,bodyEnd}}this.pos=lineEnd<len?lineEnd+1:lineEnd}return this.pos}_wordText="";_wordRaw=!1;_wordQuoted=!1;_wordHasExpansions=!1;_wordKeywordEligible=!1;_wordAssignmentState;_bracketWindow;_arithmeticBracketWindow;_wordParts=null;_resultText="";_resultIsRaw=!0;_resultHasExpansion=!1;_resultPart;_unbalanced=!1;_notArithmetic=!1;_arithUnterminated=!1;_dqText="";_dqHasExpansions=!1;_dqParts=null;_dqEnd=0;_hereDelim="";_hereQuoted=!1;readWord(out,ctx,tokenStart=0){
let errorStart=this._errors===null?0:this._errors.length;if(this.readWordText(!1,ctx,!0),ctx===LexContext.Normal){let next=this.
pos<this.srcEnd?this.src.charCodeAt(this.pos):0;if(!this._wordRaw||next!==60&&next!==62){setSpanToken(out,Token.Word,tokenStart,
this.pos,this._wordRaw),out.keywordEligible=this._wordKeywordEligible;return}}this.classifyWord(out,ctx,tokenStart,errorStart)}isRedirectVariable(start,end){
let src=this.src;for(let i=start;i<end;i++){let c=src.charCodeAt(i);if(c===91&&i>start)return i+2<end&&src.charCodeAt(end-
1)===93&&this.findClosingShellDelimiter(i+1,end,93)===end-1;if(c>=128||!(isIdChar[c]&(i===start?1:2)))return!1}return end>
start}readArrayElement(out,tokenStart){let close=this.findClosingBracket(tokenStart+1);return close===-1?!1:(this.pos=close+
1,this.readWordText(),setSpanToken(out,Token.Word,tokenStart,this.pos,!0),!0)}classifyWord(out,ctx,tokenStart,errorStart){
let src=this.src,raw=this._wordRaw,hasExpansions=this._wordHasExpansions,quoted=this._wordQuoted,keywordEligible=this._wordKeywordEligible,
assignmentState=this._wordAssignmentState,wordEnd=this.pos,wordLen=wordEnd-tokenStart;if(ctx===LexContext.CasePattern){let token=Token.
Word;if(keywordEligible){let reserved=raw?matchReservedWord(src,tokenStart,wordLen):RESERVED_WORDS.get(this.wordValueOf(
tokenStart,wordEnd));reserved===Token.Esac&&(token=reserved)}setSpanToken(out,token,tokenStart,wordEnd,raw),out.keywordEligible=
keywordEligible;return}let value=null;if(!raw&&!hasExpansions&&keywordEligible&&(ctx===LexContext.CommandStart||ctx===LexContext.
TestMode)){let nextCh=wordEnd<this.srcEnd?src.charCodeAt(wordEnd):0;(!quoted||nextCh===60||nextCh===62)&&(value=this.wordValueOf(
tokenStart,wordEnd))}if(ctx===LexContext.CommandStart&&keywordEligible){if(raw){if(wordLen<=8){let reserved=matchReservedWord(
src,tokenStart,wordLen);if(reserved!==void 0){setSpanToken(out,reserved,tokenStart,wordEnd,!0);return}}if(wordLen===2&&src.
charCodeAt(tokenStart)===91&&src.charCodeAt(tokenStart+1)===91){setSpanToken(out,Token.DblLBracket,tokenStart,wordEnd,!0);
return}}else if(value!==null&&value.length>0){let fc=value.charCodeAt(0);if(fc>=97&&fc<=122&&value.length<=8||fc===33||fc===
123||fc===125){let reserved=RESERVED_WORDS.get(value);if(reserved!==void 0){setToken(out,reserved,value,tokenStart,wordEnd);
return}}if(fc===91&&value==="[["){setToken(out,Token.DblLBracket,value,tokenStart,wordEnd);return}}}if(ctx===LexContext.
CommandStart||ctx===LexContext.CommandPrefix||ctx===LexContext.Declaration){if(assignmentState===void 0){let eq=-1,bracket=!1;
for(let i=tokenStart+1;i<wordEnd;i++){let c=src.charCodeAt(i);if(c===61){eq=i;break}c===91&&(bracket=!0)}(eq!==-1||ctx!==
LexContext.Declaration&&bracket)&&(assignmentState=scanAssignmentPrefix(src,tokenStart,wordEnd,ASSIGNMENT_NAME_START))}if(assignmentState!==
void 0){if(ctx!==LexContext.Declaration&&assignmentState>=ASSIGNMENT_INDEX_BASE){if(wordEnd<this.srcEnd&&(this._errors!==
null&&(this._errors.length=errorStart),this.pos=tokenStart,this.readWordText(!0,ctx,!0),this.pos>wordEnd)){this.classifyWord(
out,ctx,tokenStart,errorStart);return}(this._errors===null||this._errors.length===errorStart)&&this.errors.push({message:"\
unterminated array subscript",pos:src.indexOf("[",tokenStart)})}if(isMatchedAssignment(assignmentState)){setSpanToken(out,
Token.Assignment,tokenStart,wordEnd,raw),value!==null&&(out._value=value),out.assignmentOperatorPos=assignmentOperatorPos(
assignmentState);return}}}if((ctx===LexContext.CommandStart||ctx===LexContext.TestMode)&&keywordEligible){if(raw){if(wordLen===
2&&src.charCodeAt(tokenStart)===93&&src.charCodeAt(tokenStart+1)===93){setSpanToken(out,Token.DblRBracket,tokenStart,wordEnd,
!0);return}}else if(value==="]]"){setToken(out,Token.DblRBracket,value,tokenStart,wordEnd);return}}if(!hasExpansions&&this.
pos<this.srcEnd){let nc=src.charCodeAt(this.pos);if((nc===60||nc===62)&&raw){let fc=src.charCodeAt(tokenStart);if(fc>=48&&
fc<=57&&isAllDigitsRange(src,tokenStart,wordEnd)){let fd=Number.parseInt(src.slice(tokenStart,wordEnd),10);if(this.readRedirection(
out,nc,tokenStart)){out.fileDescriptor=fd,out.descriptorEnd=wordEnd;return}}if(fc===123&&src.charCodeAt(wordEnd-1)===125&&
this.isRedirectVariable(tokenStart+1,wordEnd-1)){let varname=src.slice(tokenStart+1,wordEnd-1);if(this.readRedirection(out,
nc,tokenStart)){out.variableName=varname,out.descriptorEnd=wordEnd;return}}}}setSpanToken(out,Token.Word,tokenStart,wordEnd,
raw),value!==null&&(out._value=value),out.keywordEligible=keywordEligible}readWordText(subscripts=!1,ctx=LexContext.Normal,scanning=!1){
let src=this.src,len=this.srcEnd,pos=this.pos,fastStart=pos,exitCh=0;for(;pos<len;){let c=src.charCodeAt(pos);if(c<128&&
charType[c]){exitCh=c;break}pos++}if(pos>=len||charType[exitCh]&1&&!(exitCh===40&&pos>fastStart&&extglobPrefix[src.charCodeAt(
pos-1)])&&!((exitCh===60||exitCh===62)&&src.charCodeAt(pos+1)===40)&&!subscripts){this.pos=pos,this._wordText=(this._buildParts||
this._buildValue)&&pos>fastStart?src.slice(fastStart,pos):"",this._wordRaw=!0,this._wordQuoted=!1,this._wordHasExpansions=
!1,this._wordKeywordEligible=!0,this._wordAssignmentState=void 0,this._buildParts&&(this._wordParts=hasGlobCharacters(this.
_wordText)&&ctx!==LexContext.ArrayElement?parseGlobParts(src,fastStart,pos,void 0)??null:null);return}let bp=this._buildParts,
bt=bp||this._buildValue,text=bt&&pos>fastStart?src.slice(fastStart,pos):"",quoted=!1,hasExpansions=!1,keywordEligible=!0,
valueIsRaw=!0,lastValueChar=pos>fastStart?src.charCodeAt(pos-1):0,assignmentState=scanAssignmentPrefix(src,fastStart,pos,
ASSIGNMENT_NAME_START),parts,litBuf="",litStart=0,hasGlobs=!1,braceResults;for(bp&&(parts=[],litBuf=text,litStart=fastStart,
hasGlobs=text.length>0&&hasGlobCharacters(text));pos<len;){let ch=src.charCodeAt(pos);if(ch>=128||!charType[ch]){let runStart=pos;
for(pos++;pos<len;){let c=src.charCodeAt(pos);if(c<128&&charType[c])break;pos++}if(lastValueChar=src.charCodeAt(pos-1),assignmentState=
scanAssignmentPrefix(src,runStart,pos,assignmentState),bt){let chunk=src.slice(runStart,pos);text+=chunk,bp&&(litBuf+=chunk,
hasGlobs=hasGlobs||hasGlobCharacters(chunk))}continue}if(charType[ch]&1){if(subscripts&&assignmentState>=ASSIGNMENT_INDEX_BASE){
let close=this.findClosingBracket(pos);if(close!==-1){let spanEnd=close+1;if(assignmentState=assignmentState===ASSIGNMENT_INDEX_BASE+
1?ASSIGNMENT_AFTER_INDEX:assignmentState-1,lastValueChar=src.charCodeAt(close),bt){let chunk=src.slice(pos,spanEnd);text+=
chunk,bp&&(litBuf+=chunk,hasGlobs=hasGlobs||hasGlobCharacters(chunk))}pos=spanEnd;continue}}if(ch===40&&lastValueChar<128&&
extglobPrefix[lastValueChar]){if(ctx===LexContext.FunctionName||assignmentState>=ASSIGNMENT_INDEX_BASE&&(ctx===LexContext.
CommandStart||ctx===LexContext.CommandPrefix)||ctx===LexContext.CommandStart&&lastValueChar===33&&keywordEligible&&src.charCodeAt(
fastStart)===33&&skipLineContinuations(src,fastStart+1,len)===pos)break;let prefixChar=lastValueChar;if(prefixChar===61&&
scanning&&!((ctx===LexContext.CommandStart||ctx===LexContext.CommandPrefix||ctx===LexContext.Declaration||ctx===LexContext.
EvalArgument)&&isMatchedAssignment(assignmentState)&&skipLineContinuations(src,assignmentOperatorPos(assignmentState)+1,
len)===pos))break;let innerStart=pos+1,close=prefixChar===61?this.findClosingShellDelimiter(innerStart,len,41,!0):this.findExtglobEnd(
innerStart);if(close===-1&&!scanning&&!subscripts&&assignmentState>=ASSIGNMENT_INDEX_BASE||ctx===LexContext.CommandStart&&
prefixChar!==61&&close!==-1&&skipBlanks(src,innerStart,close)===close)break;keywordEligible=!1;let patternEnd=close===-1?
len:close;if(pos=close===-1?len:close+1,close===-1&&this.errors.push({message:"unterminated extended glob",pos:innerStart-
2}),lastValueChar=src.charCodeAt(pos-1),bt){let eg="("+src.slice(innerStart,pos);if(text+=eg,bp&&prefixChar!==61){let prefixPos=innerStart-
2;for(;src.charCodeAt(prefixPos)===10&&src.charCodeAt(prefixPos-1)===92;)prefixPos-=2;if(litBuf.length>0){let trimmed=litBuf.
slice(0,-1);prefixPos>litStart&&parts.push({type:"Literal",pos:litStart,end:prefixPos,value:trimmed,text:src.slice(litStart,
prefixPos)}),litBuf=""}let op=extglobOp[prefixChar];parts.push({type:"ExtendedGlob",pos:prefixPos,end:pos,text:src.slice(
prefixPos,pos),operator:op,pattern:src.slice(innerStart,patternEnd),parts:this.subFieldParts(innerStart,patternEnd)}),litStart=
pos}else bp&&(litBuf+=eg,hasGlobs=hasGlobs||hasGlobCharacters(eg))}continue}if((ch===60||ch===62)&&pos+1<len&&src.charCodeAt(
pos+1)===40){let psStart=pos;assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&(assignmentState=ASSIGNMENT_INVALID),
keywordEligible=!1,hasExpansions=!0,this.pos=pos+2;let inner=this.extractBalanced();if(this._unbalanced&&this.errors.push(
{message:"unterminated process substitution",pos:psStart}),pos=this.pos,lastValueChar=src.charCodeAt(pos-1),bt){let raw=src.
slice(psStart,pos);text+=raw,bp&&(psStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:psStart,value:litBuf,text:src.
slice(litStart,psStart)}),litBuf=""),parts.push(this.processSubstitution(psStart,raw,ch===60?"<":">",inner)),litStart=pos)}
continue}break}if(ch===92){pos++,pos<len?src.charCodeAt(pos)===10?(pos++,valueIsRaw=!1):(assignmentState>=0&&assignmentState<
ASSIGNMENT_INDEX_BASE&&(assignmentState=ASSIGNMENT_INVALID),quoted=!0,keywordEligible=!1,valueIsRaw=!1,lastValueChar=src.
charCodeAt(pos),bt&&(text+=src[pos],bp&&(litBuf+=src[pos])),pos++):(assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&
(assignmentState=ASSIGNMENT_INVALID),quoted=!0,keywordEligible=!1,lastValueChar=92,bt&&(text+="\\",bp&&(litBuf+="\\")));
continue}if(ch===39){let sqStart=pos;assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&(assignmentState=ASSIGNMENT_INVALID),
quoted=!0,keywordEligible=!1,valueIsRaw=!1,pos++;let start=pos;for(;pos<len&&src.charCodeAt(pos)!==39;)pos++;pos>start&&
(lastValueChar=src.charCodeAt(pos-1));let value=bt?src.slice(start,pos):"";bt&&(text+=value),pos<len?pos++:this.errors.push(
{message:"unterminated single quote",pos:start-1}),bp&&(sqStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:sqStart,
value:litBuf,text:src.slice(litStart,sqStart)}),litBuf=""),parts.push({type:"SingleQuoted",pos:sqStart,end:pos,value,text:src.
slice(sqStart,pos)}),litStart=pos);continue}if(ch===34){let dqStart=pos;if(assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&
(assignmentState=ASSIGNMENT_INVALID),quoted=!0,keywordEligible=!1,valueIsRaw=!1,pos++,this.pos=pos,this.readDoubleQuoted(),
pos=this.pos,this._dqEnd>dqStart+1&&(lastValueChar=src.charCodeAt(this._dqEnd-1)),this._dqHasExpansions&&(hasExpansions=
!0),bt&&(text+=this._dqText),bp){dqStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:dqStart,value:litBuf,text:src.
slice(litStart,dqStart)}),litBuf="");let dqText=src.slice(dqStart,pos);parts.push({type:"DoubleQuoted",pos:dqStart,end:pos,
text:dqText,parts:this._dqParts??[{type:"Literal",pos:dqStart+1,end:this._dqEnd,value:this._dqText,text:src.slice(dqStart+
1,this._dqEnd)}]}),litStart=pos}continue}if(ch===36){keywordEligible=!1;let dollarStart=pos;assignmentState>=0&&assignmentState<
ASSIGNMENT_INDEX_BASE&&(assignmentState=ASSIGNMENT_INVALID);let next=pos+1<len?src.charCodeAt(pos+1):0;(next===39||next===
34)&&(quoted=!0),this.pos=pos,this.readDollar(),pos=this.pos,this._resultIsRaw||(valueIsRaw=!1),pos>dollarStart&&(lastValueChar=
src.charCodeAt(pos-1)),this._resultHasExpansion&&(hasExpansions=!0),bt&&(text+=this._resultText),bp&&(this._resultPart?(dollarStart>
litStart&&(parts.push({type:"Literal",pos:litStart,end:dollarStart,value:litBuf,text:src.slice(litStart,dollarStart)}),litBuf=
""),parts.push(this._resultPart),litStart=pos):litBuf+=this._resultText);continue}if(ch===96){keywordEligible=!1;let btStart=pos;
assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&(assignmentState=ASSIGNMENT_INVALID),this.pos=pos,this.readBacktickExpansion(),
pos=this.pos,valueIsRaw=!1,lastValueChar=src.charCodeAt(pos-1),hasExpansions=!0,bt&&(text+=this._resultText),bp&&(btStart>
litStart&&(parts.push({type:"Literal",pos:litStart,end:btStart,value:litBuf,text:src.slice(litStart,btStart)}),litBuf=""),
parts.push(this._resultPart),litStart=pos);continue}if(ch===123){assignmentState>=0&&assignmentState<ASSIGNMENT_INDEX_BASE&&
(assignmentState=ASSIGNMENT_INVALID);let first=pos+1<len?src.charCodeAt(pos+1):0,braceEnd=first<=32||first===125?-1:this.
scanBraceExpansion(pos,braceResults??(braceResults=new Map));if(braceEnd>0){if(keywordEligible=!1,lastValueChar=src.charCodeAt(
braceEnd-1),bt){let braceText=src.slice(pos,braceEnd);text+=braceText,bp&&(pos>litStart&&(parts.push({type:"Literal",pos:litStart,
end:pos,value:litBuf,text:src.slice(litStart,pos)}),litBuf=""),parts.push({type:"BraceExpansion",pos,end:braceEnd,text:braceText,
parts:this.subFieldParts(pos+1,braceEnd-1)}),litStart=braceEnd)}pos=braceEnd;continue}lastValueChar=123,bt&&(text+="{",bp&&
(litBuf+="{")),pos++;continue}pos++}bp&&pos>litStart&&parts.push({type:"Literal",pos:litStart,end:pos,value:litBuf,text:src.
slice(litStart,pos)}),this.pos=pos,this._wordText=text,this._wordRaw=valueIsRaw,this._wordQuoted=quoted,this._wordHasExpansions=
hasExpansions,this._wordKeywordEligible=keywordEligible,this._wordAssignmentState=assignmentState,bp&&(this._wordParts=parts.
length>1||parts.length===1&&parts[0].type!=="Literal"?parts:null,hasGlobs&&ctx!==LexContext.ArrayElement&&(this._wordParts=
parseGlobParts(src,fastStart,pos,this._wordParts)??null))}readInnerWordText(insideDoubleQuotes=!1,arithmetic=!1,globs=!1){
let src=this.src,len=this.srcEnd,pos=this.pos,start=pos,text="",bp=this._buildParts,parts,litBuf="",litStart=0,preserveLiteral=!1,
hasGlobs=!1,singleQuoted=!1;for(bp&&(parts=[],litStart=pos);pos<len;){let ch=src.charCodeAt(pos);if(ch===92){if(pos++,pos<
len)if(src.charCodeAt(pos)===10)pos++;else{let next=src.charCodeAt(pos);insideDoubleQuotes&&next!==36&&next!==96&&next!==
34&&next!==92&&next!==125&&(text+="\\",bp&&(litBuf+="\\"),preserveLiteral=!0);let escaped=src[pos++];text+=escaped,bp&&(litBuf+=
escaped)}continue}if(ch===39&&!insideDoubleQuotes){let sqStart=pos;pos++;let start2=pos;for(;pos<len&&src.charCodeAt(pos)!==
39;)pos++;let value=src.slice(start2,pos);text+=value,pos<len&&pos++,bp&&(sqStart>litStart&&(parts.push({type:"Literal",
pos:litStart,end:sqStart,value:litBuf,text:src.slice(litStart,sqStart)}),litBuf=""),parts.push({type:"SingleQuoted",pos:sqStart,
end:pos,value,text:src.slice(sqStart,pos)}),litStart=pos);continue}if(ch===34){let dqStart=pos;if(pos++,this.pos=pos,this.
readDoubleQuoted(insideDoubleQuotes),pos=this.pos,text+=this._dqText,bp){dqStart>litStart&&(parts.push({type:"Literal",pos:litStart,
end:dqStart,value:litBuf,text:src.slice(litStart,dqStart)}),litBuf="");let dqText=src.slice(dqStart,pos);parts.push({type:"\
DoubleQuoted",pos:dqStart,end:pos,text:dqText,parts:this._dqParts??[{type:"Literal",pos:dqStart+1,end:this._dqEnd,value:this.
_dqText,text:src.slice(dqStart+1,this._dqEnd)}]}),litStart=pos}continue}if(ch===36&&!(singleQuoted&&src.charCodeAt(pos+1)===
39)){let dollarStart=pos;this.pos=pos,this.readDollar(insideDoubleQuotes),pos=this.pos,text+=this._resultText,bp&&(this.
_resultPart?(dollarStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:dollarStart,value:litBuf,text:src.slice(
litStart,dollarStart)}),litBuf=""),parts.push(this._resultPart),litStart=pos):litBuf+=this._resultText);continue}if(ch===
96){let btStart=pos;this.pos=pos,this.readBacktickExpansion(insideDoubleQuotes),pos=this.pos,text+=this._resultText,bp&&
(btStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:btStart,value:litBuf,text:src.slice(litStart,btStart)}),
litBuf=""),parts.push(this._resultPart),litStart=pos);continue}if(!insideDoubleQuotes&&!arithmetic&&(ch===60||ch===62)&&
pos+1<len&&src.charCodeAt(pos+1)===40){let psStart=pos;this.pos=pos+2;let inner=this.extractBalanced();pos=this.pos;let raw=src.
slice(psStart,pos);text+=raw,bp&&(psStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:psStart,value:litBuf,text:src.
slice(litStart,psStart)}),litBuf=""),parts.push(this.processSubstitution(psStart,raw,ch===60?"<":">",inner)),litStart=pos);
continue}ch===39&&(singleQuoted=!singleQuoted),text+=src[pos],bp&&(litBuf+=src[pos],globs&&(ch===42||ch===63||ch===91)&&
(hasGlobs=!0)),pos++}bp&&pos>litStart&&parts.push({type:"Literal",pos:litStart,end:pos,value:litBuf,text:src.slice(litStart,
pos)}),this.pos=pos,this._wordText=text,this._wordRaw=!1,this._wordQuoted=!1,this._wordHasExpansions=!1,this._wordKeywordEligible=
!1,bp&&(this._wordParts=parts.length>1||parts.length===1&&(parts[0].type!=="Literal"||preserveLiteral)?parts:null,hasGlobs&&
(this._wordParts=parseGlobParts(src,start,pos,this._wordParts)??null))}subFieldParts(start,end){if(!(this._nestingDepth>=
256))return hasEmbeddedWordStructure(this.src,start,end)?this.parseSubFieldWord(start,end).parts:parseGlobParts(this.src,
start,end,void 0)}parseSubFieldWord(start,end,context="word",arithmetic=!1){if(start>=end)return new WordImpl("",start,start);
if(this._nestingDepth>=256)return new WordImpl(this.src.slice(start,end),start,end);this._nestingDepth++;let savedEnd=this.
srcEnd,savedBracketWindow=this._bracketWindow,savedArithmeticBracketWindow=this._arithmeticBracketWindow,savedPos=this.pos,
savedText=this._wordText,savedParts=this._wordParts,savedQuoted=this._wordQuoted,savedKeywordEligible=this._wordKeywordEligible;
this.srcEnd=end,this.pos=start,this.readInnerWordText(context==="quoted",arithmetic,context==="word");let word=new WordImpl(
this.src.slice(start,end),start,end);return this._buildParts&&(word.parts=this._wordParts??void 0),this.srcEnd=savedEnd,
this._bracketWindow=savedBracketWindow,this._arithmeticBracketWindow=savedArithmeticBracketWindow,this.pos=savedPos,this.
_wordText=savedText,this._wordParts=savedParts,this._wordQuoted=savedQuoted,this._wordKeywordEligible=savedKeywordEligible,
this._nestingDepth--,word}skipSQ(){for(;this.pos<this.srcEnd&&this.src.charCodeAt(this.pos)!==39;)this.pos++;this.pos<this.
srcEnd&&this.pos++}skipAnsiCQuoted(){let quotePos=this.pos-1,result=decodeAnsiCQuoted(this.src,this.pos,this.srcEnd);this.
pos=result.end,result.closed||this.errors.push({message:"unterminated ANSI-C quote",pos:quotePos})}skipDQ(){let src=this.
src,len=this.srcEnd;if(this._unbalanced=!1,this._nestingDepth<256)for(;this.pos<len;){let ch=src.charCodeAt(this.pos);if(ch===
34){this.pos++;return}if(ch===92){this.pos=Math.min(this.pos+2,len);continue}if(ch===96)break;if(ch===36){let next=src.charCodeAt(
this.pos+1);if(next===40||next===123||next===36)break}this.pos++}this.extractBalanced(!0,!0)}skipSpacesAndTabs(){this.pos=
skipBlanks(this.src,this.pos,this.srcEnd)}readDoubleQuoted(unescapeAll=!1){let src=this.src,len=this.srcEnd,contentStart=this.
pos,hasExpansions=!1,bp=this._buildParts,bt=bp||this._buildValue;if(!bp){let p=this.pos;for(;p<len;){let c=src.charCodeAt(
p);if(c===34){this._dqText=bt?src.slice(contentStart,p):"",this._dqEnd=p,this.pos=p+1,this._dqHasExpansions=!1,this._dqParts=
null;return}if(c===36||c===96||c===92)break;p++}}let text="",parts=null,litBuf="",litStart=bp?this.pos:0;for(;this.pos<len&&
src.charCodeAt(this.pos)!==34;){let runStart=this.pos;for(;this.pos<len;){let c=src.charCodeAt(this.pos);if(c===34||c===
92||c===36||c===96)break;this.pos++}if(bt&&this.pos>runStart){let chunk=src.slice(runStart,this.pos);text+=chunk,bp&&(litBuf+=
chunk)}if(this.pos>=len||src.charCodeAt(this.pos)===34)break;let ch=src.charCodeAt(this.pos);if(ch===92){if(this.pos++,this.
pos<len){let next=src.charCodeAt(this.pos);if(next===10){this.pos++;continue}if(bt)if(unescapeAll||next===36||next===96||
next===34||next===92){let c=src[this.pos];text+=c,bp&&(litBuf+=c)}else{let pair="\\"+src[this.pos];text+=pair,bp&&(litBuf+=
pair)}this.pos++}continue}if(ch===36){let afterDollar=this.pos+1<len?src.charCodeAt(this.pos+1):0;if(afterDollar===34||afterDollar===
39){bt&&(text+="$",bp&&(litBuf+="$")),this.pos++;continue}let expStart=this.pos;if(this.readDollar(!0),bt&&(text+=this._resultText),
this._resultHasExpansion&&(hasExpansions=!0),bp){let rp=this._resultPart;rp&&isDQChild(rp)?(parts||(parts=[]),expStart>litStart&&
(parts.push({type:"Literal",pos:litStart,end:expStart,value:litBuf,text:src.slice(litStart,expStart)}),litBuf=""),parts.
push(rp),litStart=this.pos):litBuf+=this._resultText}continue}if(ch===96){let btStart=this.pos;this.readBacktickExpansion(
!0),bt&&(text+=this._resultText),hasExpansions=!0,bp&&this._resultPart&&isDQChild(this._resultPart)&&(parts||(parts=[]),
btStart>litStart&&(parts.push({type:"Literal",pos:litStart,end:btStart,value:litBuf,text:src.slice(litStart,btStart)}),litBuf=
""),parts.push(this._resultPart),litStart=this.pos);continue}}bp&&parts&&this.pos>litStart&&parts.push({type:"Literal",pos:litStart,
end:this.pos,value:litBuf,text:src.slice(litStart,this.pos)}),this._dqEnd=this.pos,this.pos<len?this.pos++:this.errors.push(
{message:"unterminated double quote",pos:contentStart-1}),this._dqText=text,this._dqHasExpansions=hasExpansions,this._dqParts=
parts}readDollar(insideDoubleQuotes=!1){let dollarPos=this.pos;this.pos++;let src=this.src,len=this.srcEnd,bt=this._buildParts||
this._buildValue;if(this.pos>=len){this._resultText="$",this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=
void 0;return}let logicalPos=skipLineContinuations(src,this.pos,len);logicalPos>this.pos&&src.charCodeAt(logicalPos)===40&&
src.charCodeAt(logicalPos+1)!==40&&(this.pos=logicalPos);let ch=src.charCodeAt(this.pos);if(ch===40){if(this.pos+1<len&&
src.charCodeAt(this.pos+1)===40){let savedPos=this.pos,savedErrors=this.errors.length;if(this.readArithmeticExpansion(dollarPos),
!this._notArithmetic)return;this.errors.length=savedErrors,this.pos=savedPos}this.readCommandSubstitution(dollarPos);return}
if(ch===123){let after=this.pos+1<len?src.charCodeAt(this.pos+1):0;if(after===32||after===9||after===10){this.readBraceCommandSubstitution();
return}if(after===124){this.readValueSubstitution();return}this.readParameterExpansion(insideDoubleQuotes);return}if(ch===
39){if(this.pos++,bt){let value=this.readAnsiCQuoted();this._resultText=value,this._resultPart=this._buildParts?{type:"A\
nsiCQuoted",pos:dollarPos,end:this.pos,text:src.slice(dollarPos,this.pos),value}:void 0}else this.skipAnsiCQuoted(),this.
_resultText="",this._resultPart=void 0;this._resultIsRaw=!1,this._resultHasExpansion=!1;return}if(ch===34){if(this.pos++,
this.readDoubleQuoted(insideDoubleQuotes),this._resultText=this._dqText,this._resultIsRaw=!1,this._resultHasExpansion=this.
_dqHasExpansions,this._buildParts){let text=src.slice(dollarPos,this.pos);this._resultPart={type:"LocaleString",pos:dollarPos,
end:this.pos,text,parts:this._dqParts??[{type:"Literal",pos:dollarPos+2,end:this._dqEnd,value:this._dqText,text:src.slice(
dollarPos+2,this._dqEnd)}]}}else this._resultPart=void 0;return}if(ch===64||ch===42||ch===35||ch===63||ch===45||ch===36||
ch===33||ch>=48&&ch<=57){this.pos++;let text=bt?src.slice(this.pos-2,this.pos):"";this._resultText=text,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?{type:"SimpleExpansion",pos:dollarPos,end:this.pos,text}:
void 0;return}if(ch<128&&isIdChar[ch]&1){let namePos=this.pos-1;for(;this.pos<len;){let c=src.charCodeAt(this.pos);if(c<
128&&isIdChar[c]&2)this.pos++;else break}let text=bt?src.slice(namePos,this.pos):"";this._resultText=text,this._resultIsRaw=
!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?{type:"SimpleExpansion",pos:dollarPos,end:this.pos,text}:
void 0;return}if(ch===91){let errorCount=this._errors===null?0:this._errors.length,close=this.findClosingArithmeticBracket(
this.pos+1);if(close!==-1){let bodyStart=this.pos+1,body=src.slice(bodyStart,close);this.pos=close+1;let text=bt?src.slice(
dollarPos,this.pos):"";this._resultText=text,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?
this.arithmeticExpansion(bodyStart-2,text,body,bodyStart):void 0;return}this._errors!==null&&(this._errors.length=errorCount)}
this._resultText="$",this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=void 0}scanArithmeticBody(){this.
_notArithmetic=!1,this._arithUnterminated=!1,this.pos+=2;let depth=1,parenDepth=0,parentParenDepth=0,parenDepths,reported=!1,
src=this.src,len=this.srcEnd,start=this.pos;for(;this.pos<len&&depth>0;){let c=src.charCodeAt(this.pos);if(c===92)this.pos+=
this.pos+1<len?2:1;else if(c===39)this.pos++,this.skipSQ();else if(c===34)this.pos++,this.skipDQ();else if(c===96){for(this.
pos++;this.pos<len&&src.charCodeAt(this.pos)!==96;)src.charCodeAt(this.pos)===92&&this.pos++,this.pos++;this.pos<len&&this.
pos++}else if(c===36&&this.pos+2<len&&src.charCodeAt(this.pos+1)===40&&src.charCodeAt(this.pos+2)!==40){let dollarPos=this.
pos;this.pos+=2,this.extractBalanced(),this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:dollarPos})}else if(c===
36&&this.pos+1<len&&src.charCodeAt(this.pos+1)===123){let close=this.findClosingBrace(this.pos+2,len);this.pos=close===-1?
len:close+1}else if((c===60||c===62)&&this.pos+1<len&&src.charCodeAt(this.pos+1)===40)this.pos+=2,this.extractBalanced();else if(c===
40)src.charCodeAt(this.pos-1)===36&&src.charCodeAt(this.pos+1)===40?(depth===1?parentParenDepth=parenDepth:(parenDepths??
(parenDepths=[])).push(parenDepth),depth++,parenDepth=0,depth+this._nestingDepth>256&&!reported&&(this.errors.push({message:"\
maximum arithmetic expansion nesting depth exceeded",pos:this.pos-1}),reported=!0),this.pos+=2):(++parenDepth+depth-1+this.
_nestingDepth>256&&!reported&&(this.errors.push({message:"maximum arithmetic expression nesting depth exceeded",pos:this.
pos}),reported=!0),this.pos++);else if(c===41&&parenDepth>0)parenDepth--,this.pos++;else if(c===41&&this.pos+1<len&&src.
charCodeAt(this.pos+1)===41){if(--depth===0){this.pos+=2;break}parenDepth=depth===1?parentParenDepth:parenDepths.pop(),this.
pos+=2}else{if(c===41&&depth===1)return this._notArithmetic=!0,"";this.pos++}}let bt=this._buildParts||this._buildValue;
return depth>0?(this._arithUnterminated=!0,bt?src.slice(start,this.pos):""):bt?src.slice(start,this.pos-2):""}readArithmeticExpansion(dollarPos){
let bodyStart=this.pos+2,body=this.scanArithmeticBody();if(this._notArithmetic)return;this._arithUnterminated&&this.errors.
push({message:"unterminated arithmetic expansion",pos:dollarPos});let text=this._buildParts||this._buildValue?this.src.slice(
dollarPos,this.pos):"";this._resultText=text,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._resultPart=this._buildParts?
this.arithmeticExpansion(dollarPos,text,body,bodyStart):void 0}arithmeticExpansion(pos,text,body,bodyStart){return new ArithmeticExpansionImpl(
pos,this.pos,text,{source:this.src,body,offset:bodyStart,depth:this._nestingDepth,context:this.substitutionContext})}readArithmeticCommand(out,tokenStart){
let savedBuildValue=this._buildValue;this._buildValue=!0;let body=this.scanArithmeticBody();this._buildValue=savedBuildValue,
this._arithUnterminated&&this.errors.push({message:"unterminated arithmetic command",pos:tokenStart}),setToken(out,Token.
ArithCmd,body,tokenStart,this.pos)}readCommandSubstitution(dollarPos){let openPos=this.pos;this.pos++;let inner=this.extractBalanced();
this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:dollarPos});let bt=this._buildParts||
this._buildValue,rawText=bt?this.src.slice(dollarPos,this.pos):"",text=!bt||openPos===dollarPos+1?rawText:"$"+this.src.slice(
openPos,this.pos);this._resultText=text,this._resultIsRaw=openPos===dollarPos+1,this._resultHasExpansion=!0,this._buildParts?
this._resultPart=this.commandExpansion(dollarPos,rawText,openPos+1,inner,!this._unbalanced):this._resultPart=void 0}readBraceCommandSubstitution(){
this.readBraceSubstitution(1)}readValueSubstitution(){this.readBraceSubstitution(2)}readBraceSubstitution(skip){let dollarPos=this.
pos-1;this.pos+=skip;let src=this.src,len=this.srcEnd,depth=1,start=this.pos;for(;this.pos<len;){let c=src.charCodeAt(this.
pos);if(c===123)depth++;else if(c===125){if(--depth===0){this.pos++;break}}else if(c===39){this.pos++,this.skipSQ();continue}else if(c===
34){this.pos++,this.skipDQ();continue}else c===92&&this.pos++;this.pos++}if(this._resultIsRaw=!0,this._resultHasExpansion=
!0,this._buildParts||this._buildValue){let rawInner=src.slice(start,this.pos-1),inner=rawInner.trim(),text=src.slice(dollarPos,
this.pos);if(this._resultText=text,this._buildParts){let innerStart=start+(rawInner.length-rawInner.trimStart().length);
this._resultPart=this.commandExpansion(dollarPos,text,innerStart,inner)}else this._resultPart=void 0}else this._resultText=
"",this._resultPart=void 0}readBacktickExpansion(insideDoubleQuotes=!1){this.pos++;let src=this.src,len=this.srcEnd,start=this.
pos;if(!this._buildParts&&!this._buildValue){for(;this.pos<len&&src.charCodeAt(this.pos)!==96;)src.charCodeAt(this.pos)===
92&&this.pos+1<len&&this.pos++,this.pos++;this.pos<len?this.pos++:this.errors.push({message:"unterminated backtick",pos:start-
1}),this._resultText="",this._resultIsRaw=!1,this._resultHasExpansion=!0,this._resultPart=void 0;return}let inner="",hasEscapes=!1;
for(;this.pos<len&&src.charCodeAt(this.pos)!==96;){if(src.charCodeAt(this.pos)===92){hasEscapes=!0;break}this.pos++}if(!hasEscapes)
inner=src.slice(start,this.pos);else for(inner=src.slice(start,this.pos);this.pos<len&&src.charCodeAt(this.pos)!==96;)if(src.
charCodeAt(this.pos)===92){if(this.pos++,this.pos<len){let c=src.charCodeAt(this.pos);c===36||c===96||c===92||insideDoubleQuotes&&
c===34?inner+=src[this.pos]:inner+="\\"+src[this.pos],this.pos++}}else{let runStart=this.pos;for(;this.pos<len;){let c=src.
charCodeAt(this.pos);if(c===96||c===92)break;this.pos++}inner+=src.slice(runStart,this.pos)}this.pos<len?this.pos++:this.
errors.push({message:"unterminated backtick",pos:start-1});let text=src.slice(start-1,this.pos);this._resultText=inner,this.
_resultHasExpansion=!0,this._buildParts?this._resultPart=hasEscapes?this.decodedCommandExpansion(start-1,text,inner):this.
commandExpansion(start-1,text,start,inner):this._resultPart=void 0}readParameterExpansion(insideDoubleQuotes){let src=this.
src,len=this.srcEnd,start=this.pos;this.pos++;let depth=1,reported=!1;for(;this.pos<len&&depth>0;){let ch=src.charCodeAt(
this.pos);if(ch===36){let next=this.pos+1<len?src.charCodeAt(this.pos+1):0;if(next===123){depth++,this._nestingDepth+depth>
256&&!reported&&(this.errors.push({message:"maximum parameter expansion nesting depth exceeded",pos:this.pos}),reported=
!0),this.pos+=2;continue}if(next===36){this.pos+=2;continue}if(next===40){let dollarPos=this.pos;this.pos+=2,this.extractBalanced(),
this._unbalanced&&this.errors.push({message:"unterminated command substitution",pos:dollarPos});continue}}else if(ch===96){
for(this.pos++;this.pos<len&&src.charCodeAt(this.pos)!==96;)src.charCodeAt(this.pos)===92&&this.pos++,this.pos++;this.pos<
len&&this.pos++;continue}else if(ch===125){if(--depth===0){this.pos++;break}}else if(ch===92)this.pos+1<len&&this.pos++;else if(ch===
39){this.pos++,this.pos>start+1&&src.charCodeAt(this.pos-2)===36?this.skipAnsiCQuoted():this.skipSQ();continue}else if(ch===
34){this.pos++,this.skipDQ();continue}this.pos++}let closed=depth===0;closed||this.errors.push({message:"unterminated pa\
rameter expansion",pos:start-1});let text=this._buildParts||this._buildValue?src.slice(start-1,this.pos):"";if(this._resultText=
text,this._resultIsRaw=!0,this._resultHasExpansion=!1,this._buildParts){let inner=src.slice(start+1,closed?this.pos-1:this.
pos);this._resultPart=this.parseParamInner(text,inner,start+1,insideDoubleQuotes)}else this._resultPart=void 0}parseParamInner(text,inner,innerStart,insideDoubleQuotes){
let result={type:"ParameterExpansion",pos:innerStart-2,end:this.pos,text,parameter:"",parameterPos:innerStart,parameterEnd:innerStart,
prefix:void 0,index:void 0,operation:void 0},ilen=inner.length;if(ilen===0)return result;let sub=(a,b,context="word")=>this.
parseSubFieldWord(innerStart+a,innerStart+b,context),closeBracket=start=>{let close=this.findClosingBracket(innerStart+start,
innerStart+ilen);return close===-1?-1:close-innerStart},i=0;if(ilen>1&&inner.charCodeAt(0)===33&&(result.prefix="!",i=1),
ilen>1&&inner.charCodeAt(0)===35){let nameEnd=this.scanParamName(inner,1),parameterEnd=nameEnd,indexEnd=-1;if(parameterEnd<
ilen&&inner.charCodeAt(parameterEnd)===91&&(indexEnd=closeBracket(parameterEnd+1),indexEnd!==-1&&(parameterEnd=indexEnd+
1)),nameEnd>1&&parameterEnd===ilen)return result.prefix="#",result.parameter=inner.slice(1,nameEnd),result.parameterPos=
innerStart+1,result.parameterEnd=innerStart+nameEnd,indexEnd!==-1&&(result.index=sub(nameEnd+1,indexEnd,"embedded")),result}
let nameStart=i;if(i=this.scanParamName(inner,i),result.parameter=inner.slice(nameStart,i),result.parameterPos=innerStart+
nameStart,result.parameterEnd=innerStart+i,i<ilen&&inner.charCodeAt(i)===91){let closeB=closeBracket(i+1);closeB!==-1&&(result.
index=sub(i+1,closeB,"embedded"),i=closeB+1)}if(i>=ilen)return result;let pos=innerStart+i,end=innerStart+ilen,opChar=inner.
charCodeAt(i),nextChar=inner.charCodeAt(i+1),defaultChar=inner[opChar===58?i+1:i];if(defaultChar==="-"||defaultChar==="="||
defaultChar==="+"||defaultChar==="?"){let operandStart=i+(opChar===58?2:1);return result.operation={type:"Default",pos,end,
operatorEnd:innerStart+operandStart,operator:opChar===58?`:${defaultChar}`:defaultChar,operand:sub(operandStart,ilen,insideDoubleQuotes?
"quoted":"word")},result}if(opChar===58){i++;let sliceStart=innerStart+i,colonIdx=findUnnested(inner.slice(i),58,!0,(index,quoted)=>this.
findNestedShellEnd(sliceStart+index,end,quoted)-sliceStart);return result.operation={type:"Slice",pos,end,operatorEnd:sliceStart,
operator:":",offset:sub(i,colonIdx===-1?ilen:i+colonIdx,"embedded"),length:colonIdx===-1?void 0:sub(i+colonIdx+1,ilen,"e\
mbedded")},result}if(opChar===35||opChar===37){let doubled=nextChar===opChar,operator=opChar===35?doubled?"##":"#":doubled?
"%%":"%",operandStart=i+(doubled?2:1);return result.operation={type:"Remove",pos,end,operatorEnd:innerStart+operandStart,
operator,operand:sub(operandStart,ilen)},result}if(opChar===47){i++;let operator="/";(nextChar===47||nextChar===35||nextChar===
37)&&(operator=nextChar===47?"//":nextChar===35?"/#":"/%",i++);let separatorStart=i;nextChar===47&&(separatorStart=skipLineContinuations(
inner,i,ilen),inner.charCodeAt(separatorStart)===47&&separatorStart++);let sepIdx=findUnnested(inner.slice(separatorStart),
47),patternEnd=sepIdx===-1?ilen:separatorStart+sepIdx;return result.operation={type:"Replace",pos,end,operatorEnd:innerStart+
i,operator,pattern:sub(i,patternEnd),replacement:sub(sepIdx===-1?ilen:patternEnd+1,ilen)},result}if(opChar===94||opChar===
44){let doubled=nextChar===opChar,operator=opChar===94?doubled?"^^":"^":doubled?",,":",",operandStart=i+(doubled?2:1);return result.
operation={type:"CaseModification",pos,end,operatorEnd:innerStart+operandStart,operator,operand:operandStart===ilen?void 0:
sub(operandStart,ilen)},result}return result.prefix==="!"&&result.index===void 0&&i+1===ilen&&(opChar===64||opChar===42)?
(result.operation={type:"Names",pos,end,operatorEnd:end,operator:opChar===64?"@":"*"},result):opChar===64?(result.operation=
{type:"Transform",pos,end,operatorEnd:pos+1,operator:"@",operand:sub(i+1,ilen)},result):(result.operation={type:"Unknown",
pos,end,operatorEnd:end,operator:inner.slice(i)},result)}findNestedShellEnd(start,end,quoted){let ch=this.src.charCodeAt(
start);if(ch===96){let pos=start+1;for(;pos<end;){let current=this.src.charCodeAt(pos);if(current===92){pos+=2;continue}
if(pos++,current===96)return pos}return end}let close;if(ch===36){let next=start+1;if(next<end&&this.src.charCodeAt(next)===
123)close=this.findClosingBrace(next+1,end);else{let open=skipLineContinuations(this.src,next,end);if(open>=end||this.src.
charCodeAt(open)!==40)return start;close=this.findClosingParenthesis(open+1,end)}}else{let open=start+1;if(quoted||ch!==
60&&ch!==62||open>=end||this.src.charCodeAt(open)!==40)return start;close=this.findClosingParenthesis(open+1,end)}return close===
-1?end:close+1}scanParamName(s,start){let i=start;if(i>=s.length)return i;let c=s.charCodeAt(i);if(c===64||c===42||c===35||
c===63||c===45||c===36||c===33)return i+1;if(c>=48&&c<=57){for(;i<s.length&&s.charCodeAt(i)>=48&&s.charCodeAt(i)<=57;)i++;
return i}if(c>=97&&c<=122||c>=65&&c<=90||c===95)for(i++;i<s.length;){let ch=s.charCodeAt(i);if(ch>=97&&ch<=122||ch>=65&&
ch<=90||ch>=48&&ch<=57||ch===95)i++;else break}return i}readAnsiCQuoted(){let quotePos=this.pos-1,result=decodeAnsiCQuoted(
this.src,this.pos,this.srcEnd);return this.pos=result.end,result.closed||this.errors.push({message:"unterminated ANSI-C \
quote",pos:quotePos}),result.value}extractBalanced(useGrammar=!0,quoteOnly=!1){let src=this.src,len=this.srcEnd,bt=this.
_buildParts||this._buildValue,depth=quoteOnly?0:1,start=this.pos;this._unbalanced=!1;let knownEnd=useGrammar&&!quoteOnly?
this.substitutionContext.boundaries?.get(start):void 0;if(knownEnd!==void 0&&knownEnd<=len&&this._nestingDepth<256)return this.
pos=knownEnd,bt?src.slice(start,knownEnd-1):"";let wordStart=!0;for(;!quoteOnly&&this.pos<len;){let c=src.charCodeAt(this.
pos);if(c===41){let result=bt?src.slice(start,this.pos):"";return this.pos++,result}else{if(c===40||c===92||c===39||c===
34||c===96||c===36&&(src.charCodeAt(this.pos+1)===39||src.charCodeAt(this.pos+1)===36||src.charCodeAt(this.pos+1)===123))
break;if(c===35&&wordStart)break;if(c===99&&wordStart&&this.pos+3<len&&src.charCodeAt(this.pos+1)===97&&src.charCodeAt(this.
pos+2)===115&&src.charCodeAt(this.pos+3)===101&&(this.pos+4>=len||src.charCodeAt(this.pos+4)<128&&charType[src.charCodeAt(
this.pos+4)]&1))break;if(c===60&&this.pos+1<len){let next=src.charCodeAt(this.pos+1);if(next===60||next===92)break}wordStart=
c<128&&(charType[c]&1)!==0,this.pos++}}let errorCount=this._errors?.length??0,caseDepth=0,caseParens=0,argumentCases=0,wordStartAfterParen=[],
pendingDelims=null,scripts,arithBase=-1,arithExtent=start>=2&&src.charCodeAt(start)===40&&src.charCodeAt(start-1)===40&&
src.charCodeAt(start-2)===36,substitutions=0,reported=!1,quotes=quoteOnly?[{close:34,depth:0}]:[],quotedDepth=quoteOnly?
1:0,parameterDepth=0,arithmeticOpens,continuedDollarPos=-1,continuedParenPos=-1,escapedEnd=-1,lastParenEnd=-1,checkedGrammar=!1;
for(;this.pos<len&&(depth>0||quotes.length>0);){let ch=src.charCodeAt(this.pos),quote=quotes.length===0?void 0:quotes[quotes.
length-1];if(quote!==void 0&&quote.depth===depth){let commandOpen=!1;if(ch===92){this.pos=Math.min(this.pos+2,len);continue}
if(ch===quote.close){if(quotes.pop(),ch===34?quotedDepth--:parameterDepth--,this.pos++,quoteOnly&&depth===0&&quotes.length===
0)return"";continue}if(ch===34)quotes.push({close:34,depth}),quotedDepth++;else if(ch===39&&quote.close===125){this.pos++,
this.skipSQ();continue}else if(ch===96){for(this.pos++;this.pos<len&&src.charCodeAt(this.pos)!==96;)src.charCodeAt(this.
pos)===92&&this.pos++,this.pos<len&&this.pos++;this.pos<len&&this.pos++;continue}else if(ch===36){let next=src.charCodeAt(
this.pos+1);if(next===39&&quote.close===125){this.pos+=2,this.skipAnsiCQuoted();continue}if(next===123)quotes.push({close:125,
depth}),parameterDepth++,this.pos++;else if(next===40)this.pos++,ch=40,commandOpen=!0;else if(next===36){this.pos+=src.charCodeAt(
this.pos+2)===40?1:2;continue}}if(!reported&&this._nestingDepth+Math.max(quotedDepth,parameterDepth)>256&&(this.errors.push(
{message:"maximum word nesting depth exceeded",pos:this.pos}),reported=!0),!commandOpen){for(this.pos++;this.pos<len;){let c=src.
charCodeAt(this.pos);if(c===92||c===34||c===36||c===96||c===125||c===39)break;this.pos++}continue}}if(ch===35&&lastParenEnd!==
-1&&!arithExtent&&arithBase<0&&useGrammar&&!checkedGrammar&&this._nestingDepth+(scripts?.length??0)<256&&skipBlanks(src,
lastParenEnd,len)===this.pos){checkedGrammar=!0;let scope=scripts?.[scripts.length-1],end=this.findSubstitutionEnd(scope?.
start??start,len,this._nestingDepth+(scripts?.length??0)+1);if(end!==-1){if(scope===void 0)return this.pos=end,bt?src.slice(
start,end-1):"";this.pos=end-1,depth=scope.depth+1,caseDepth=0,caseParens=0,argumentCases=0,wordStartAfterParen.length=scope.
parens+1,ch=41}}if(ch===40){let prev=this.pos>start&&this.pos!==escapedEnd?src.charCodeAt(this.pos-1):0,commandDollarPos=prev===
36?this.pos-1:this.pos===continuedParenPos?continuedDollarPos:-1,wordParen=commandDollarPos!==-1||prev===60||prev===62||
prev===61||prev===64||prev===63||prev===42||prev===43||prev===33||prev===40&&wordStartAfterParen[wordStartAfterParen.length-
1]===!1||arithExtent&&this.pos===start,script=commandDollarPos!==-1&&src.charCodeAt(this.pos+1)!==40||(prev===60||prev===
62)&&arithBase<0&&!arithExtent;script&&((scripts??(scripts=[])).push({start:this.pos+1,dollar:commandDollarPos,depth,parens:wordStartAfterParen.
length,caseDepth,caseParens,argumentCases,arithBase,arithExtent,substitutions,checkedGrammar,pendingDelims}),caseDepth=0,
caseParens=0,argumentCases=0,arithBase=-1,arithExtent=!1,checkedGrammar=!1,pendingDelims=null),wordStartAfterParen.push(
!wordParen),wordStart=!0,!script&&arithBase<0&&this.pos+1<len&&src.charCodeAt(this.pos+1)===40&&(arithBase=depth),commandDollarPos!==
-1&&(script?substitutions++:(arithmeticOpens??(arithmeticOpens=[])).push(depth),substitutions+(arithmeticOpens?.length??
0)+this._nestingDepth+(quoteOnly?0:1)>256&&!reported&&(this.errors.push({message:"maximum command substitution nesting d\
epth exceeded",pos:commandDollarPos}),reported=!0)),continuedDollarPos=-1,continuedParenPos=-1,depth++,caseDepth>0&&caseParens++,
this.pos++}else if(ch===41){if(caseDepth>0&&caseParens===0)this.pos++,wordStart=!0;else{if(caseDepth>0&&caseParens--,depth--,
depth===0&&!quoteOnly){let result=bt?src.slice(start,this.pos):"";return this.pos++,result}if(depth<=arithBase&&(arithBase=
-1),arithmeticOpens!==void 0)for(;arithmeticOpens.length>0&&arithmeticOpens[arithmeticOpens.length-1]>=depth;)arithmeticOpens.
pop();wordStart=wordStartAfterParen.pop()??!0,this.pos++;let scope=scripts?.[scripts.length-1];scope!==void 0&&scope.depth===
depth&&(scripts.pop(),caseDepth=scope.caseDepth,caseParens=scope.caseParens,argumentCases=scope.argumentCases,arithBase=
scope.arithBase,arithExtent=scope.arithExtent,substitutions=scope.substitutions,checkedGrammar=scope.checkedGrammar,pendingDelims=
scope.pendingDelims)}lastParenEnd=this.pos}else if(ch===92){if(this.pos>start&&src.charCodeAt(this.pos-1)===36){let logicalPos=skipLineContinuations(
src,this.pos,len);logicalPos>this.pos&&src.charCodeAt(logicalPos)===40&&src.charCodeAt(logicalPos+1)!==40&&(continuedDollarPos=
this.pos-1,continuedParenPos=logicalPos)}this.pos++,this.pos<len&&(src.charCodeAt(this.pos)!==10&&(wordStart=!1),this.pos++),
escapedEnd=this.pos}else if(ch===36){let next=src.charCodeAt(++this.pos);next===39?(this.pos++,this.skipAnsiCQuoted()):next===
36?this.pos++:next===123&&!isBraceCommandOpener(src.charCodeAt(this.pos+1))&&(quotes.push({close:125,depth}),parameterDepth++,
this.pos++),wordStart=!1}else if(ch===39)this.pos++,this.skipSQ(),wordStart=!1;else if(ch===34)quotes.push({close:34,depth}),
quotedDepth++,this.pos++,wordStart=!1;else if(ch===96){for(this.pos++;this.pos<len&&src.charCodeAt(this.pos)!==96;)src.charCodeAt(
this.pos)===92&&this.pos++,this.pos<len&&this.pos++;this.pos<len&&this.pos++,wordStart=!1}else if(ch===60&&arithBase<0){
let second=skipLineContinuations(src,this.pos+1,len);if(second>=len||src.charCodeAt(second)!==60){this.pos++,wordStart=!0;
continue}let op=this.readHereOperator(second);op!=="<<<"&&(this.skipSpacesAndTabs(),this.readHereDocDelimiter(),(this._hereDelim||
this._hereQuoted)&&(pendingDelims??(pendingDelims=[])).push({delimiter:this._hereDelim,strip:op==="<<-",quoted:this._hereQuoted})),
wordStart=!1}else if(ch===10&&pendingDelims){this.pos++;for(let hd of pendingDelims)this.skipHereDocBody(hd.delimiter,hd.
strip,!0,hd.quoted);pendingDelims=null,wordStart=!0}else if(ch===35&&arithBase<0&&!arithExtent&&wordStart)for(;this.pos<
len&&src.charCodeAt(this.pos)!==10;)this.pos++;else{let wStart=this.pos;for(;this.pos<len;){let wc=src.charCodeAt(this.pos);
if(wc<128&&charType[wc])break;this.pos++}if(this.pos>wStart){if(this.pos-wStart===4&&wordStart&&arithBase<0&&!arithExtent){
let c0=src.charCodeAt(wStart);c0===99&&src.charCodeAt(wStart+1)===97&&src.charCodeAt(wStart+2)===115&&src.charCodeAt(wStart+
3)===101?opensCaseStatement(src,this.pos,len)?caseDepth++:argumentCases++:c0===101&&src.charCodeAt(wStart+1)===115&&src.
charCodeAt(wStart+2)===97&&src.charCodeAt(wStart+3)===99&&(argumentCases>0?argumentCases--:caseDepth>0&&--caseDepth===0&&
(caseParens=0))}wordStart=!1}else{let wc=src.charCodeAt(this.pos);wordStart=wc<128&&(charType[wc]&1)!==0,this.pos++}}}if(useGrammar&&
!quoteOnly&&this._nestingDepth<256){let end=this.findSubstitutionEnd(start,len);if(end!==-1){let errors=this._errors;if(errors!==
null&&errors.length>errorCount){let kept=errors.slice(errorCount).filter(error=>error.pos<end);errors.length=errorCount,
errors.push(...kept)}return this.pos=end,bt?src.slice(start,end-1):""}}return this._unbalanced=!0,quoteOnly&&scripts!==void 0&&
scripts.length>0&&this.errors.push({message:"unterminated command substitution",pos:scripts[0].dollar}),bt?src.slice(start,
this.pos):""}}}});function opPrec(op){switch(op){case",":return 1;case"=":case"+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"\
&=":case"|=":case"^=":return 2;case"||":return 4;case"&&":return 5;case"|":return 6;case"^":return 7;case"&":return 8;case"\
==":case"!=":return 9;case"<":case"<=":case">":case">=":return 10;case"<<":case">>":return 11;case"+":case"-":return 12;case"\
*":case"/":case"%":return 13;case"**":return 14;case"?":return 3;default:return-1}}function trimEnd(src,start,end){for(;end>
start;){let c=src.charCodeAt(end-1);if(c!==32&&c!==9&&c!==10)break;end--}return end}function opRightAssoc(op){switch(op){case"\
=":case"+=":case"-=":case"*=":case"/=":case"%=":case"<<=":case">>=":case"&=":case"|=":case"^=":case"**":return!0;default:
return!1}}function parseArithmeticExpression(src,offset=0,collector,nestingDepth=0){let pos=0,len=src.length,initialWordCount=collector?.
embeddedWords.length??0;function makeWord(start2,end,embedded=!1){let node={type:"ArithmeticWord",pos:start2+offset,end:end+
offset,value:src.slice(start2,end),parts:void 0};return embedded&&collector?.embeddedWords.push(node),node}function skipWS(){
for(;pos<len;){let c=src.charCodeAt(pos);if(c===32||c===9||c===10)pos++;else break}}function tryReadBinOp(){if(pos>=len)
return null;let c=src.charCodeAt(pos),nc=pos+1<len?src.charCodeAt(pos+1):0,nnc=pos+2<len?src.charCodeAt(pos+2):0;switch(c){case 44:
return pos++,",";case 61:return nc===61?(pos+=2,"=="):(pos++,"=");case 33:return nc===61?(pos+=2,"!="):null;case 60:return nc===
60?nnc===61?(pos+=3,"<<="):(pos+=2,"<<"):nc===61?(pos+=2,"<="):(pos++,"<");case 62:return nc===62?nnc===61?(pos+=3,">>="):
(pos+=2,">>"):nc===61?(pos+=2,">="):(pos++,">");case 43:return nc===61?(pos+=2,"+="):nc===43?null:(pos++,"+");case 45:return nc===
61?(pos+=2,"-="):nc===45?null:(pos++,"-");case 42:return nc===42?(pos+=2,"**"):nc===61?(pos+=2,"*="):(pos++,"*");case 47:
return nc===61?(pos+=2,"/="):(pos++,"/");case 37:return nc===61?(pos+=2,"%="):(pos++,"%");case 124:return nc===124?(pos+=
2,"||"):nc===61?(pos+=2,"|="):(pos++,"|");case 38:return nc===38?(pos+=2,"&&"):nc===61?(pos+=2,"&="):(pos++,"&");case 94:
return nc===61?(pos+=2,"^="):(pos++,"^");case 63:return pos++,"?";default:return null}}function skipTruncatedUnary(){for(skipWS();pos<
len;){let c2=src.charCodeAt(pos);if(c2!==33&&c2!==126&&c2!==43&&c2!==45||src.charCodeAt(pos+1)===61)break;pos++,skipWS()}
if(src.charCodeAt(pos)===40){let groups=1;for(pos++;pos<len&&groups>0;){let wordEnd=collector?.findArithmeticWordEnd?.(pos+
offset,offset+len)??pos+offset;if(wordEnd>pos+offset){pos=wordEnd-offset;continue}let c2=src.charCodeAt(pos++);c2===40?groups++:
c2===41&&groups--}}else pos<len&&src.charCodeAt(pos)!==41&&src.charCodeAt(pos)!==58&&parseAtom(0);skipWS();let c=src.charCodeAt(
pos);(c===43||c===45)&&src.charCodeAt(pos+1)===c&&(pos+=2)}function recoverExpression(minPrec){skipWS();let start2=pos;if(start2===
len)return makeWord(start2,start2);let wordCount=collector?.embeddedWords.length??0,ternaries=0;for(;;){if(skipTruncatedUnary(),
skipWS(),src.charCodeAt(pos)===58&&ternaries>0){ternaries--,pos++;continue}let saved=pos,op=tryReadBinOp();if(op===null||
ternaries===0&&opPrec(op)<minPrec){pos=saved;break}op==="?"&&ternaries++}return collector&&(collector.embeddedWords.length=
wordCount),makeWord(start2,trimEnd(src,start2,pos))}function parseBinExpr(minPrec,depth){if(depth>256)return recoverExpression(
minPrec);let left=parseUnaryExpr(depth);for(;skipWS(),!(pos>=len);){let saved=pos,op=tryReadBinOp();if(!op)break;if(op===
"?"){if(opPrec(op)<minPrec){pos=saved;break}let consequent=parseBinExpr(1,depth+1);skipWS(),pos<len&&src.charCodeAt(pos)===
58&&pos++;let alternate=parseBinExpr(3,depth+1);left={type:"ArithmeticTernary",pos:left.pos,end:alternate.end,test:left,
consequent,alternate};continue}let prec=opPrec(op);if(prec<minPrec){pos=saved;break}let nextPrec=opRightAssoc(op)?prec:prec+
1,right=parseBinExpr(nextPrec,depth+1);left={type:"ArithmeticBinary",pos:left.pos,end:right.end,operator:op,left,right}}
return left}function parseUnaryExpr(depth){if(skipWS(),depth>256)return recoverExpression(15);if(pos>=len)return makeWord(
pos,pos);let start2=pos,c=src.charCodeAt(pos),nc=pos+1<len?src.charCodeAt(pos+1):0;if(c===43&&nc===43){pos+=2;let operand=parseUnaryExpr(
depth+1);return{type:"ArithmeticUnary",pos:start2+offset,end:operand.end,operator:"++",operand,prefix:!0}}if(c===45&&nc===
45){pos+=2;let operand=parseUnaryExpr(depth+1);return{type:"ArithmeticUnary",pos:start2+offset,end:operand.end,operator:"\
--",operand,prefix:!0}}if(c===33){pos++;let operand=parseUnaryExpr(depth+1);return{type:"ArithmeticUnary",pos:start2+offset,
end:operand.end,operator:"!",operand,prefix:!0}}if(c===126){pos++;let operand=parseUnaryExpr(depth+1);return{type:"Arith\
meticUnary",pos:start2+offset,end:operand.end,operator:"~",operand,prefix:!0}}if(c===43&&nc!==43&&nc!==61){pos++;let operand=parseUnaryExpr(
depth+1);return{type:"ArithmeticUnary",pos:start2+offset,end:operand.end,operator:"+",operand,prefix:!0}}if(c===45&&nc!==
45&&nc!==61){pos++;let operand=parseUnaryExpr(depth+1);return{type:"ArithmeticUnary",pos:start2+offset,end:operand.end,operator:"\
-",operand,prefix:!0}}return parsePostfixExpr(depth)}function parsePostfixExpr(depth){let operand=parseAtom(depth);if(skipWS(),
pos+1<len){let c=src.charCodeAt(pos),nc=src.charCodeAt(pos+1);if(c===43&&nc===43)return pos+=2,{type:"ArithmeticUnary",pos:operand.
pos,end:pos+offset,operator:"++",operand,prefix:!1};if(c===45&&nc===45)return pos+=2,{type:"ArithmeticUnary",pos:operand.
pos,end:pos+offset,operator:"--",operand,prefix:!1}}return operand}function parseAtom(depth){if(skipWS(),pos>=len)return makeWord(
pos,pos);let c=src.charCodeAt(pos);if(c===40){let start3=pos;pos++;let expr=parseBinExpr(0,depth+1);return skipWS(),pos<
len&&src.charCodeAt(pos)===41&&pos++,{type:"ArithmeticGroup",pos:start3+offset,end:pos+offset,expression:expr}}if(c===36){
let start3=pos,wordCount2=collector?.embeddedWords.length??0,atom2=readDollarAtom(),wordEnd2=collector?.findArithmeticWordEnd?.(
start3+offset,offset+len)??pos+offset;return wordEnd2>pos+offset?(collector&&(collector.embeddedWords.length=wordCount2),
pos=wordEnd2-offset,makeWord(start3,pos,!0)):atom2}if(c===96||c===34||c===39){let start3=pos;return pos=(collector?.findArithmeticWordEnd?.(
start3+offset,offset+len)??start3+offset+1)-offset,makeWord(start3,pos,!0)}let start2=pos,wordCount=collector?.embeddedWords.
length??0,atom=readWordAtom(),wordEnd=collector?.findArithmeticWordEnd?.(start2+offset,offset+len)??pos+offset;return wordEnd>
pos+offset?(collector&&(collector.embeddedWords.length=wordCount),pos=wordEnd-offset,makeWord(start2,pos,!0)):atom}function readDollarAtom(){
let start2=pos;if(pos++,pos>=len)return makeWord(start2,pos);let c=src.charCodeAt(pos);if(c===40)if(pos+1<len&&src.charCodeAt(
pos+1)===40){let expansionEnd=collector?.findArithmeticExpansionEnd(start2+offset,offset+len)??-1;if(expansionEnd!==-1)pos=
expansionEnd-offset;else{pos+=2;let depth=1;for(;pos<len&&depth>0;)src.charCodeAt(pos)===40&&src.charCodeAt(pos+1)===40?
(depth++,pos+=2):src.charCodeAt(pos)===41&&src.charCodeAt(pos+1)===41?(depth--,pos+=2):pos++}}else{pos++;let close=collector?.
findClosingParenthesis(pos+offset,offset+len)??-1;if(close!==-1)pos=close-offset+1;else{let depth=1;for(;pos<len&&depth>
0;){let ch=src.charCodeAt(pos++);ch===40?depth++:ch===41&&depth--}}let text=src.slice(start2,pos);return collector?collector.
commandExpansion(start2+offset,pos+offset,text):new ScriptExpansionImpl("ArithmeticCommandExpansion",start2+offset,pos+offset,
text)}else if(c===123){let close=collector?.findClosingBrace(pos+offset+1,offset+len)??-1;if(close!==-1)pos=close-offset+
1;else{pos++;let depth=1;for(;pos<len&&depth>0;){let ch=src.charCodeAt(pos++);ch===123?depth++:ch===125&&depth--}}}else for(;pos<
len;){let ch=src.charCodeAt(pos);if(ch>=97&&ch<=122||ch>=65&&ch<=90||ch>=48&&ch<=57||ch===95)pos++;else break}return makeWord(
start2,pos,c===40||c===123)}function readWordAtom(){let start2=pos;for(;pos<len;){let c=src.charCodeAt(pos);if(c>=48&&c<=
57||c>=65&&c<=90||c>=97&&c<=122||c===95||c===35)pos++;else break}if(pos>start2&&pos<len&&src.charCodeAt(pos)===91){let close=collector?.
findClosingBracket?.(pos+offset+1,offset+len)??-1;if(close!==-1)pos=close-offset+1;else{pos++;let depth=1;for(;pos<len&&
depth>0;){let c=src.charCodeAt(pos);c===91?depth++:c===93&&depth--,pos++}}return makeWord(start2,pos,!0)}return pos===start2&&
pos++,makeWord(start2,pos)}if(skipWS(),pos>=len)return null;let start=pos,result=parseBinExpr(0,nestingDepth);return skipWS(),
pos<len?(collector&&(collector.embeddedWords.length=initialWordCount),makeWord(start,trimEnd(src,start,len),collector!==
void 0)):result}var init_arithmetic=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/arithmetic.js"(){init_expansion();
init_limits();init_chars()}});function wordPartsResolver(context){return context.wordParts??(context.wordParts=(source,word,depth)=>computeWordParts(source,
word,depth,context))}function embeddedPartsResolver(context){return context.embeddedParts??(context.embeddedParts=(source,word,depth)=>computeEmbeddedWordParts(
source,word,depth,context))}function arrayPartsResolver(context){return context.arrayParts??(context.arrayParts=(source,word,depth)=>computeArrayElementParts(
source,word,depth,context))}function computeWordParts(source,word,depth=0,context=createSubstitutionContext()){let lexer=new Lexer(
source,word.pos,word.end,!1,context);return lexer._nestingDepth=depth,lexer.buildWordParts(word.pos)??void 0}function computeEmbeddedWordParts(source,word,depth=0,context,arithmetic=!1){
if(!hasEmbeddedWordStructure(source,word.pos,word.end))return;let lexer=new Lexer(source,word.pos,word.end,!1,context);return lexer.
_nestingDepth=depth,lexer.buildEmbeddedWordParts(word.pos,arithmetic)??void 0}function computeArrayElementParts(source,word,depth=0,context){
let lexer=new Lexer(source,word.pos,word.end,!1,context);return lexer._nestingDepth=depth,lexer.buildArrayElementParts(word.
pos)??void 0}function computeHereDocBodyParts(source,word,depth=0,context){let lexer=new Lexer(source,word.pos,word.end,
!1,context);return lexer._nestingDepth=depth,lexer.buildHereDocParts(word.pos,word.end)??void 0}var computeBareWordParts,
init_parts=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/parts.js"(){init_lexer();init_substitution_context();
init_glob();computeBareWordParts=(_source,word)=>hasGlobCharacters(word.text)?parseGlobParts(word.text,0,word.text.length,
void 0,word.pos):void 0}});function parseArithmeticWithParts(body,offset,source,depth,context,embeddedDepth=depth){if(!hasEmbeddedWordStructure(source,
offset,offset+body.length))return parseArithmeticExpression(body,offset,void 0,depth)??void 0;let embeddedWords=[],lexer=new Lexer(
source,0,source.length,!1,context);lexer._nestingDepth=depth;let expression=parseArithmeticExpression(body,offset,{embeddedWords,
commandExpansion:(pos,end,text)=>new ScriptExpansionImpl("ArithmeticCommandExpansion",pos,end,text,{source,start:pos+2,end:end-
1,depth:depth+1,parenBoundary:!0,context}),findClosingBracket:(start,end)=>lexer.findClosingBracket(start,end),findClosingBrace:(start,end)=>lexer.
findClosingBrace(start,end),findClosingParenthesis:(start,end)=>lexer.findClosingParenthesis(start,end),findArithmeticExpansionEnd:(start,end)=>lexer.
findArithmeticExpansionEnd(start,end),findArithmeticWordEnd:(start,end)=>lexer.findArithmeticWordEnd(start,end)},depth)??
void 0;if(embeddedDepth<=256)for(let node of embeddedWords)node.parts=computeEmbeddedWordParts(source,node,embeddedDepth,
context,!0);return expression}var init_arithmetic_parts=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist\
/arithmetic-parts.js"(){init_arithmetic();init_lexer();init_parts();init_expansion();init_limits()}});var ArrayValueImpl,AssignmentImpl,init_assignment=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/assig\
nment.js"(){init_lexer();init_chars();init_parts();init_word();ArrayValueImpl=class{type="ArrayValue";pos;end;#source;#depth;#context;#elements;constructor(source,pos,end,depth,context){
this.pos=pos,this.end=end,this.#source=source,this.#depth=depth,this.#context=context}get elements(){if(this.#elements)return this.#elements;
let lexer=new Lexer(this.#source,this.pos+1,this.end-1,!1,this.#context);lexer._nestingDepth=this.#depth;let elements=[];
for(;lexer.peek(LexContext.ArrayElement).token!==Token.EOF;){let token=lexer.next(LexContext.ArrayElement);if(token.token!==
Token.Word&&token.token!==Token.Assignment)continue;let text=token.raw?token.value:this.#source.slice(token.pos,token.end),
indexed=text.charCodeAt(0)===91,context=lexer.getSubstitutionContext(),source=!indexed&&token.raw&&token.keywordEligible?
void 0:this.#source,resolver=source===void 0?computeBareWordParts:indexed?arrayPartsResolver(context):wordPartsResolver(
context);elements.push(new WordImpl(text,token.pos,token.end,source,resolver,this.#depth))}return this.#elements=elements,
elements}toJSON(){return{type:this.type,pos:this.pos,end:this.end,elements:this.elements}}},AssignmentImpl=class{type="A\
ssignment";pos;end;text;#source;#depth;#context;#operatorPos;#name=null;#append;#index;#value=null;constructor(text,pos,end,source,operatorPos,depth,context){
this.pos=pos,this.end=end,this.text=text,this.#source=source,this.#operatorPos=operatorPos,this.#depth=depth,this.#context=
context}get name(){return this.#name??this.resolveTarget()}get append(){return this.#name===null&&this.resolveTarget(),this.#append}get index(){
return this.#name===null&&this.resolveTarget(),this.#index}get value(){if(this.#value!==null)return this.#value;let start=this.#operatorPos+
1,arrayStart=skipLineContinuations(this.#source,start,this.end);return this.#value=this.#source.charCodeAt(arrayStart)===
40&&this.#source.charCodeAt(this.end-1)===41?new ArrayValueImpl(this.#source,arrayStart,this.end,this.#depth,this.#context):
new WordImpl(this.#source.slice(start,this.end),start,this.end,this.#source,wordPartsResolver(this.#context),this.#depth),
this.#value}resolveTarget(){let equal=this.#operatorPos-this.pos,nameEnd=equal,appendPos=equal;for(;appendPos>=2&&this.text.
charCodeAt(appendPos-2)===92&&this.text.charCodeAt(appendPos-1)===10;)appendPos-=2;this.text.charCodeAt(appendPos-1)===43&&
(this.#append=!0,nameEnd=appendPos-1);let bracket=this.text.indexOf("[");if(bracket>0&&bracket<nameEnd){let close=this.text.
lastIndexOf("]",equal);if(close>bracket){let start=this.pos+bracket+1,end=this.pos+close;this.#index=new WordImpl(this.#source.
slice(start,end),start,end,this.#source,embeddedPartsResolver(this.#context),this.#depth),nameEnd=bracket}}let name=this.
text.slice(0,nameEnd);return this.#name=name.includes(`\\
`)?name.split(`\\
`).join(""):name}toJSON(){return{type:this.type,pos:this.pos,end:this.end,text:this.text,name:this.name,append:this.append,
index:this.index,value:this.value}}}}});var isArgument,CommandImpl,init_command=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/command.js"(){isArgument=
item=>item.type==="Word"||item.type==="Assignment",CommandImpl=class{type="Command";pos;end;name;prefix;suffix;#args;#redirects;constructor(pos,end,name,prefix,suffix){
this.pos=pos,this.end=end,this.name=name,this.prefix=prefix,this.suffix=suffix}get args(){if(this.#args===void 0){let suffix=this.
suffix;this.#args=suffix.every(isArgument)?suffix:suffix.filter(isArgument)}return this.#args}get redirects(){if(this.#redirects===
void 0){let redirects=[];for(let item of this.prefix)item.type!=="Assignment"&&redirects.push(item);for(let item of this.
suffix)isArgument(item)||redirects.push(item);this.#redirects=redirects}return this.#redirects}toJSON(){return{type:this.
type,pos:this.pos,end:this.end,name:this.name,prefix:this.prefix,suffix:this.suffix}}}}});var HereDocBodyImpl,init_heredoc=__esm({"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/heredoc.js"(){init_parts();
HereDocBodyImpl=class{type="HereDocBody";pos;end;text="";#source;#depth;#context;#parts;constructor(source,pos,quoted,depth,context){
this.pos=pos,this.end=pos,this.#source=source,this.#depth=depth,this.#context=context,this.#parts=quoted?void 0:null}get parts(){
return this.#parts===null&&(this.#parts=computeHereDocBodyParts(this.#source,this,this.#depth,this.#context)),this.#parts}toJSON(){
return{type:this.type,pos:this.pos,end:this.end,text:this.text,parts:this.parts}}}}});function isDeclarationCommand(name){switch(name.length){case 5:return name==="local"||name==="alias";case 6:return name===
"export";case 7:return name==="declare"||name==="typeset";case 8:return name==="readonly";default:return!1}}function isTestNegation(t){
return t.token===Token.Word&&t.keywordEligible&&t.value==="!"}function parse2(source){return new Parser(source,0,source.
length).run()}function parseRegion(source,start,end,depth=0,parenBoundary=!1,context){return new Parser(source,start,end,
depth,parenBoundary,void 0,context).run()}function findSubstitutionEnd(source,start,end,depth,context){if(end<=(context.
failures?.get(start)??-1))return-1;let boundaries=new Map([[start,void 0]]),pending=[{start,end,depth}];for(;pending.length>
0;){let count=pending.length,boundary=pending[count-1],lexer=new SubstitutionLexer(source,boundary,boundaries,pending,context),
found=new Parser(source,boundary.start,boundary.end,boundary.depth,!0,lexer).findSubstitutionEnd();if(pending.length===count){
if(boundaries.set(boundary.start,found),found!==-1)substitutionBoundaries(context).set(boundary.start,found);else{let failures=substitutionFailures(
context);failures.set(boundary.start,Math.max(failures.get(boundary.start)??-1,boundary.end))}pending.pop()}}return boundaries.
get(start)??-1}var ArithmeticCommandImpl,ArithmeticForImpl,CASE_TERMINATORS,REDIRECT_OPS,listTerminators,compoundClosers,
commandStarts,UNARY_TEST_OPS,BINARY_TEST_OPS,EMPTY_REDIRECTS,EMPTY_PREFIXES,EMPTY_ELIFS,SubstitutionLexer,Parser,init_parser=__esm(
{"node_modules/.pnpm/unbash@6.0.6/node_modules/unbash/dist/parser.js"(){init_traversal();init_lexer();init_limits();init_arithmetic_parts();
init_parts();init_substitution_context();init_word();init_assignment();init_command();init_heredoc();init_expansion();Lexer.
_findSubstitutionEnd=findSubstitutionEnd;ScriptExpansionImpl._resolveScript=parseRegion;ArithmeticExpansionImpl._resolveExpression=
parseArithmeticWithParts;ArithmeticCommandImpl=class{type="ArithmeticCommand";pos;end;body;#source;#depth;#context;#expression=null;constructor(pos,end,body,source,depth,context){
this.pos=pos,this.end=end,this.body=body,this.#source=source,this.#depth=depth,this.#context=context}get expression(){return this.#expression===
null&&(this.#expression=parseArithmeticWithParts(this.body,this.pos+2,this.#source,this.#depth,this.#context)),this.#expression}set expression(v){
this.#expression=v??void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,expression:this.expression,body:this.
body}}},ArithmeticForImpl=class{type="ArithmeticFor";pos;end;body;#initStr;#testStr;#updateStr;#initPos;#testPos;#updatePos;#source;#depth;#context;#initialize=null;#test=null;#update=null;constructor(pos,end,body,initStr,testStr,updateStr,initPos,testPos,updatePos,source,depth,context){
this.pos=pos,this.end=end,this.body=body,this.#initStr=initStr,this.#testStr=testStr,this.#updateStr=updateStr,this.#initPos=
initPos,this.#testPos=testPos,this.#updatePos=updatePos,this.#source=source,this.#depth=depth,this.#context=context}get initialize(){
return this.#initialize===null&&(this.#initStr?this.#initialize=parseArithmeticWithParts(this.#initStr,this.#initPos,this.#source,
this.#depth,this.#context):this.#initialize=void 0),this.#initialize}set initialize(v){this.#initialize=v??void 0}get test(){
return this.#test===null&&(this.#testStr?this.#test=parseArithmeticWithParts(this.#testStr,this.#testPos,this.#source,this.#depth,
this.#context):this.#test=void 0),this.#test}set test(v){this.#test=v??void 0}get update(){return this.#update===null&&(this.#updateStr?
this.#update=parseArithmeticWithParts(this.#updateStr,this.#updatePos,this.#source,this.#depth,this.#context):this.#update=
void 0),this.#update}set update(v){this.#update=v??void 0}toJSON(){return{type:this.type,pos:this.pos,end:this.end,initialize:this.
initialize,test:this.test,update:this.update,body:this.body}}},CASE_TERMINATORS={[Token.DoubleSemi]:";;",[Token.SemiAmp]:"\
;&",[Token.DoubleSemiAmp]:";;&"},REDIRECT_OPS={">":">",">>":">>","<":"<","<>":"<>","<&":"<&",">&":">&",">|":">|","&>":"&\
>","&>>":"&>>"},listTerminators=new Uint8Array(37);listTerminators[Token.EOF]=1;listTerminators[Token.RParen]=1;listTerminators[Token.
RBrace]=1;listTerminators[Token.Then]=1;listTerminators[Token.Else]=1;listTerminators[Token.Elif]=1;listTerminators[Token.
Fi]=1;listTerminators[Token.Do]=1;listTerminators[Token.Done]=1;listTerminators[Token.Esac]=1;listTerminators[Token.DoubleSemi]=
1;listTerminators[Token.SemiAmp]=1;listTerminators[Token.DoubleSemiAmp]=1;compoundClosers=new Uint8Array(37);compoundClosers[Token.
RParen]=1;compoundClosers[Token.RBrace]=1;compoundClosers[Token.DblRBracket]=1;compoundClosers[Token.Fi]=1;compoundClosers[Token.
Done]=1;compoundClosers[Token.Esac]=1;compoundClosers[Token.ArithCmd]=1;commandStarts=new Uint8Array(37);commandStarts[Token.
Word]=1;commandStarts[Token.Assignment]=1;commandStarts[Token.Bang]=1;commandStarts[Token.LParen]=1;commandStarts[Token.
LBrace]=1;commandStarts[Token.DblLBracket]=1;commandStarts[Token.If]=1;commandStarts[Token.For]=1;commandStarts[Token.While]=
1;commandStarts[Token.Until]=1;commandStarts[Token.Case]=1;commandStarts[Token.Function]=1;commandStarts[Token.Select]=1;
commandStarts[Token.ArithCmd]=1;commandStarts[Token.Coproc]=1;commandStarts[Token.Redirect]=1;UNARY_TEST_OPS={"-a":1,"-b":1,
"-c":1,"-d":1,"-e":1,"-f":1,"-g":1,"-h":1,"-k":1,"-p":1,"-r":1,"-s":1,"-t":1,"-u":1,"-v":1,"-w":1,"-x":1,"-z":1,"-n":1,"\
-o":1,"-N":1,"-S":1,"-L":1,"-G":1,"-O":1,"-R":1},BINARY_TEST_OPS={"==":1,"!=":1,"=~":1,"=":1,"-eq":1,"-ne":1,"-lt":1,"-l\
e":1,"-gt":1,"-ge":1,"-nt":1,"-ot":1,"-ef":1,"<":1,">":1},EMPTY_REDIRECTS=[],EMPTY_PREFIXES=[],EMPTY_ELIFS=[];SubstitutionLexer=
class _SubstitutionLexer extends Lexer{boundaries;pending;context;constructor(source,boundary,boundaries,pending,context,parenBoundary=!0){
super(source,boundary.start,boundary.end,parenBoundary,context),this._nestingDepth=boundary.depth,this.boundaries=boundaries,
this.pending=pending,this.context=context}fork(start,end,parenBoundary=!1){return new _SubstitutionLexer(this.getSource(),
{start,end,depth:this._nestingDepth},this.boundaries,this.pending,this.context,parenBoundary)}findSubstitutionEnd(start,end,depth=this.
_nestingDepth+1){let known=this.context.boundaries?.get(start);if(known!==void 0)return known<=end?known:-1;let boundary=this.
boundaries.get(start);return boundary!==void 0?boundary<=end?boundary:-1:(this.boundaries.has(start)||(this.boundaries.set(
start,void 0),this.pending.push({start,end,depth})),-1)}};Parser=class{tok;source;start;end;depth;errors=null;syntaxDepth=0;constructor(source,start,end,depth=0,parenBoundary=!1,lexer,context){
this.tok=lexer??new Lexer(source,start,end,parenBoundary,createSubstitutionContext(context)),this.tok._nestingDepth=depth,
this.source=source,this.start=start,this.end=end,this.depth=depth}run(){let start=this.start;this.depth>256&&this.error(
"maximum substitution nesting depth exceeded",start);let shebang;if(start===0&&this.source.charCodeAt(0)===35&&this.source.
charCodeAt(1)===33){let nl=this.source.indexOf(`
`);shebang=nl===-1?this.source:this.source.slice(0,nl)}let commands=this.list();for(;;){let unexpected=this.tok.peek(LexContext.
CommandStart);if(unexpected.token===Token.EOF||(this.unexpectedToken(unexpected),!listTerminators[unexpected.token]&&unexpected.
token!==Token.In))break;this.tok.next(LexContext.CommandStart);let separator=this.tok.peek(LexContext.CommandStart).token;
if(separator!==Token.Semi&&separator!==Token.Newline&&separator!==Token.Amp)break;for(;separator===Token.Semi||separator===
Token.Newline||separator===Token.Amp;)this.tok.next(LexContext.CommandStart),separator=this.tok.peek(LexContext.CommandStart).
token;let recovered=this.list();for(let i=0;i<recovered.length;i++)commands.push(recovered[i])}let lexerErrors=this.tok.
_errors;if(lexerErrors!==null&&lexerErrors.length>0){let errors=this.errors??(this.errors=[]);for(let i=0;i<lexerErrors.
length;i++)errors.push(lexerErrors[i])}return this.errors!==null&&this.errors.length>1&&this.errors.sort((a,b)=>a.pos-b.
pos),{type:"Script",pos:start,end:this.end,shebang,commands,errors:this.errors??void 0}}error(message,pos){(this.errors??
(this.errors=[])).push({message,pos})}unexpectedToken(t){this.error(`unexpected token '${t.token===Token.Newline?"newlin\
e":t.value}'`,t.pos)}findSubstitutionEnd(){return this.list(),this.acceptEnd(Token.RParen)}skipSemi(){this.tok.peek(LexContext.
Normal).token===Token.Semi&&this.tok.next(LexContext.Normal)}accept(token,ctx=LexContext.Normal){return this.tok.peek(ctx).
token===token?this.tok.next(ctx):null}acceptEnd(token,ctx=LexContext.Normal){return this.tok.peek(ctx).token===token?this.
tok.next(ctx).end:-1}skipNewlines(ctx=LexContext.Normal){for(;this.tok.peek(ctx).token===Token.Newline;)this.tok.next(ctx)}doBody(hasDo){
let body=this.list(),emptyPos=hasDo?this.emptyListPos(body):-1;return emptyPos>=0&&this.error("expected command after 'd\
o'",emptyPos),body}emptyListPos(commands){return commands.length===0?this.tok.peek(LexContext.CommandStart).pos:-1}makeStatement(command){
return{type:"Statement",pos:command.pos,end:command.end,command,background:void 0}}list(){let commands=[];this.skipNewlines(
LexContext.CommandStart);let t=this.tok.peek(LexContext.CommandStart).token;if(listTerminators[t]||!commandStarts[t])return commands;
let first=this.andOr();for(first&&commands.push(this.makeStatement(first));t=this.tok.peekFollow(compoundClosers).token,
!(t!==Token.Semi&&t!==Token.Newline&&t!==Token.Amp);){let isBackground=t===Token.Amp,sepEnd=this.tok.next(LexContext.Normal).
end;if(isBackground){let stmt=commands[commands.length-1];stmt.background=!0,stmt.end=sepEnd}if(this.skipNewlines(LexContext.
CommandStart),t=this.tok.peek(LexContext.CommandStart).token,listTerminators[t]||!commandStarts[t])break;let node=this.andOr();
node&&commands.push(this.makeStatement(node))}return commands}andOr(){let first=this.pipeline();if(!first)return null;let t=this.
tok.peek(LexContext.Normal).token;if(t!==Token.And&&t!==Token.Or)return first;let commands=[first],operators=[];do{let operatorToken=this.
tok.next(LexContext.Normal),operator=operatorToken.token===Token.And?"&&":"||";this.skipNewlines(LexContext.CommandStart);
let next=this.pipeline();if(!next){this.error(`expected command after '${operator}'`,operatorToken.end);break}operators.
push(operator),commands.push(next),t=this.tok.peek(LexContext.Normal).token}while(t===Token.And||t===Token.Or);return{type:"\
AndOr",pos:first.pos,end:commands[commands.length-1].end,commands,operators}}withRedirects(command){let redirects=this.collectTrailingRedirects();
return redirects.length===0?command:{type:"Redirected",pos:command.pos,end:redirects[redirects.length-1].end,command,redirects}}pipeline(){
let prefixes;for(;;){let token=this.tok.peek(LexContext.CommandStart),isTime=token.token===Token.Word&&token.keywordEligible&&
token.value==="time";if(token.token!==Token.Bang&&!isTime)break;let prefix=this.tok.next(LexContext.CommandStart),pos2=prefix.
pos,keywordEnd=prefix.end,posix,endOfOptions;if(isTime){let flag=this.tok.peek(LexContext.CommandStart);flag.token===Token.
Word&&flag.keywordEligible&&flag.value==="-p"&&(this.tok.next(LexContext.CommandStart),posix={pos:flag.pos,end:flag.end},
flag=this.tok.peek(LexContext.CommandStart)),flag.token===Token.Word&&flag.keywordEligible&&flag.value==="--"&&(this.tok.
next(LexContext.CommandStart),endOfOptions={pos:flag.pos,end:flag.end})}prefixes===void 0&&(prefixes=[]),prefixes.push(isTime?
{type:"Time",pos:pos2,end:endOfOptions?.end??posix?.end??keywordEnd,keywordEnd,posix,endOfOptions}:{type:"Negation",pos:pos2,
end:keywordEnd})}let command=this.pipelineCommands();if(!prefixes)return command;let pos=prefixes[0].pos;return command?.
type==="Pipeline"?(command.prefixes=prefixes,command.pos=pos,command):{type:"Pipeline",pos,end:command?command.end:prefixes[prefixes.
length-1].end,prefixes,commands:command?[command]:[],operators:[]}}pipelineCommands(){let first=this.command();if(!first)
return null;if(this.tok.peek(LexContext.Normal).token!==Token.Pipe)return first;let commands=[first],operators=[];for(;this.
tok.peek(LexContext.Normal).token===Token.Pipe;){let pipeToken=this.tok.next(LexContext.Normal),operator=pipeToken.value===
"|&"?"|&":"|";this.skipNewlines(LexContext.CommandStart);let cmd=this.command();if(!cmd){this.error(`expected command af\
ter '${operator}'`,pipeToken.end);break}operators.push(operator),commands.push(cmd)}return commands.length===1?commands[0]:
{type:"Pipeline",pos:first.pos,end:commands[commands.length-1].end,prefixes:EMPTY_PREFIXES,commands,operators}}command(){
let compound;switch(this.tok.peek(LexContext.CommandStart).token){case Token.LParen:compound=this.subshell();break;case Token.
LBrace:compound=this.braceGroup();break;case Token.If:compound=this.ifClause();break;case Token.For:compound=this.forClause();
break;case Token.While:compound=this.whileClause();break;case Token.Until:compound=this.untilClause();break;case Token.Case:
compound=this.caseClause();break;case Token.Function:return this.functionDef();case Token.Select:compound=this.selectClause();
break;case Token.DblLBracket:compound=this.testCommand();break;case Token.ArithCmd:compound=this.arithCommand();break;case Token.
Coproc:return this.coprocCommand();case Token.Word:case Token.Assignment:case Token.Redirect:return this.simpleCommandOrFunction(
!1);default:return null}return this.withRedirects(compound)}collectTrailingRedirects(){let redirects=EMPTY_REDIRECTS;for(;this.
tok.peekFollow(compoundClosers).token===Token.Redirect;)redirects===EMPTY_REDIRECTS&&(redirects=[]),redirects.push(this.
readRedirect(LexContext.Normal));return redirects}arithCommand(){let tok=this.tok.next(LexContext.CommandStart);return new ArithmeticCommandImpl(
tok.pos,tok.end,tok.value,this.source,this.depth,this.tok.getSubstitutionContext())}coprocCommand(){let start=this.tok.next(
LexContext.CommandStart),pos=start.pos,first=this.tok.peek(LexContext.CommandStart),name;if(first.token===Token.Word){let lookahead=this.
tok.fork(first.end,this.end);switch(lookahead.peek(LexContext.CommandStart).token){case Token.LParen:lookahead.next(LexContext.
CommandStart),lookahead.peek(LexContext.Normal).token!==Token.RParen&&(name=this.readWord(LexContext.CommandStart));break;case Token.
LBrace:case Token.If:case Token.For:case Token.While:case Token.Until:case Token.Case:case Token.Select:case Token.DblLBracket:case Token.
ArithCmd:name=this.readWord(LexContext.CommandStart)}}let cmd=first.token===Token.Word&&name===void 0?this.simpleCommandOrFunction(
!0):this.command();if(cmd&&cmd.type!=="Function"&&cmd.type!=="Coproc")return{type:"Coproc",pos,end:cmd.end,name,body:cmd};
this.error("expected command after 'coproc'",cmd?.pos??start.end);let body=cmd?this.makeCompoundList([this.makeStatement(
cmd)]):{type:"CompoundList",pos:start.end,end:start.end,commands:[]};return{type:"Coproc",pos,end:body.end,name,body}}subshell(){
return this.subshellBody(this.tok.next(LexContext.CommandStart).pos)}subshellBody(pos){if(this.syntaxDepth>=256){this.error(
"maximum subshell nesting depth exceeded",pos);let closeEnd2=this.tok.skipSubshellBody();closeEnd2<0&&this.error("expect\
ed ')' to close subshell",this.tok.getPos());let end2=closeEnd2>=0?closeEnd2:pos;return{type:"Subshell",pos,end:end2,body:this.
makeCompoundList([])}}this.syntaxDepth++;let commands=this.list();this.syntaxDepth--,commands.length===0&&this.error("ex\
pected command in subshell",pos);let closeEnd=this.acceptEnd(Token.RParen,LexContext.Normal);closeEnd<0&&this.error("exp\
ected ')' to close subshell",this.tok.getPos());let end=closeEnd>=0?closeEnd:pos;return{type:"Subshell",pos,end,body:this.
makeCompoundList(commands)}}braceGroup(){let pos=this.tok.next(LexContext.CommandStart).pos;if(this.syntaxDepth>=256){this.
error("maximum brace group nesting depth exceeded",pos);let closeEnd2=this.tok.skipCompoundBody(Token.RBrace);closeEnd2<
0&&this.error("expected '}' to close brace group",this.tok.getPos());let end2=closeEnd2>=0?closeEnd2:pos;return{type:"Br\
aceGroup",pos,end:end2,body:this.makeCompoundList([])}}this.syntaxDepth++;let commands=this.list();this.syntaxDepth--,commands.
length===0&&this.error("expected command in brace group",pos);let closeEnd=this.acceptEnd(Token.RBrace,LexContext.Normal);
closeEnd<0&&this.error("expected '}' to close brace group",this.tok.getPos());let end=closeEnd>=0?closeEnd:pos;return{type:"\
BraceGroup",pos,end,body:this.makeCompoundList(commands)}}ifClause(){let pos=this.tok.next(LexContext.CommandStart).pos;
if(this.syntaxDepth>=256){this.error("maximum if nesting depth exceeded",pos);let closeEnd2=this.tok.skipCompoundBody(Token.
Fi);closeEnd2<0&&this.error("expected 'fi' to close 'if'",this.tok.getPos());let end=closeEnd2>=0?closeEnd2:pos;return{type:"\
If",pos,end,clause:this.makeCompoundList([]),then:this.makeCompoundList([]),elif:EMPTY_ELIFS,else:void 0}}this.syntaxDepth++;
let command,branchPos=pos;for(;;){let clauseCommands=this.list(),emptyClausePos=this.emptyListPos(clauseCommands),clause=this.
makeCompoundList(clauseCommands);this.skipSemi();let thenToken=this.accept(Token.Then,LexContext.CommandStart);thenToken?
emptyClausePos>=0&&this.error(`expected command after '${branchPos===pos?"if":"elif"}'`,emptyClausePos):this.error("expe\
cted 'then'",this.tok.getPos());let thenCommands=this.list(),then_=this.makeCompoundList(thenCommands);thenToken&&thenCommands.
length===0&&(this.error("expected command after 'then'",this.tok.peek(LexContext.CommandStart).pos),then_.pos=thenToken.
end,then_.end=thenToken.end),command?(command.elif===EMPTY_ELIFS&&(command.elif=[]),command.elif.push({type:"Elif",pos:branchPos,
end:then_.end,clause,then:then_})):command={type:"If",pos,end:pos,clause,then:then_,elif:EMPTY_ELIFS,else:void 0},this.skipSemi();
let elif=this.accept(Token.Elif,LexContext.CommandStart);if(!elif)break;branchPos=elif.pos}if(this.accept(Token.Else,LexContext.
CommandStart)){let elseCommands=this.list(),emptyElsePos=this.emptyListPos(elseCommands);emptyElsePos>=0&&this.error("ex\
pected command after 'else'",emptyElsePos),command.else=this.makeCompoundList(elseCommands),this.skipSemi()}let closeEnd=this.
acceptEnd(Token.Fi,LexContext.CommandStart);return closeEnd<0&&this.error("expected 'fi' to close 'if'",this.tok.getPos()),
command.end=closeEnd>=0?closeEnd:branchPos,this.syntaxDepth--,command}forClause(){let pos=this.tok.next(LexContext.CommandStart).
pos;if(this.tok.peek(LexContext.Normal).token===Token.LParen)return this.cStyleFor(pos);let name=this.readRequiredWord("\
for"),wordlist;if(this.skipNewlines(LexContext.CommandStart),this.tok.peek(LexContext.CommandStart).token===Token.In)for(this.
tok.next(LexContext.CommandStart),wordlist=[];this.tok.peek(LexContext.Normal).token===Token.Word;)wordlist.push(this.readWord(
LexContext.Normal));if(this.skipSemi(),this.skipNewlines(LexContext.CommandStart),this.tok.peek(LexContext.CommandStart).
token===Token.LBrace){let bg=this.braceGroup();return{type:"For",pos,end:bg.end,name,wordlist,body:bg.body}}let hasDo=this.
accept(Token.Do,LexContext.CommandStart)!==null;if(hasDo||this.error("expected 'do'",this.tok.getPos()),this.syntaxDepth>=
256){this.error("maximum for nesting depth exceeded",pos);let closeEnd2=this.tok.skipCompoundBody(Token.Done);closeEnd2<
0&&this.error("expected 'done' to close 'for'",this.tok.getPos());let end2=closeEnd2>=0?closeEnd2:pos;return{type:"For",
pos,end:end2,name,wordlist,body:this.makeCompoundList([])}}this.syntaxDepth++;let body=this.doBody(hasDo);this.syntaxDepth--,
this.skipSemi();let closeEnd=this.acceptEnd(Token.Done,LexContext.CommandStart);closeEnd<0&&this.error("expected 'done' \
to close 'for'",this.tok.getPos());let end=closeEnd>=0?closeEnd:pos;return{type:"For",pos,end,name,wordlist,body:this.makeCompoundList(
body)}}cStyleFor(pos){let[initStr,testStr,updateStr,initPos,testPos,updatePos]=this.tok.readCStyleForExprs();if(this.tok.
peek(LexContext.CommandStart).token===Token.Semi&&this.tok.next(LexContext.CommandStart),this.skipNewlines(LexContext.CommandStart),
this.tok.peek(LexContext.CommandStart).token===Token.LBrace){let bg=this.braceGroup();return new ArithmeticForImpl(pos,bg.
end,bg.body,initStr,testStr,updateStr,initPos,testPos,updatePos,this.source,this.depth,this.tok.getSubstitutionContext())}
let hasDo=this.accept(Token.Do,LexContext.CommandStart)!==null;if(hasDo||this.error("expected 'do'",this.tok.getPos()),this.
syntaxDepth>=256){this.error("maximum for nesting depth exceeded",pos);let closeEnd2=this.tok.skipCompoundBody(Token.Done);
closeEnd2<0&&this.error("expected 'done' to close 'for'",this.tok.getPos());let end2=closeEnd2>=0?closeEnd2:pos;return new ArithmeticForImpl(
pos,end2,this.makeCompoundList([]),initStr,testStr,updateStr,initPos,testPos,updatePos,this.source,this.depth,this.tok.getSubstitutionContext())}
this.syntaxDepth++;let body=this.doBody(hasDo);this.syntaxDepth--;let closeEnd=this.acceptEnd(Token.Done,LexContext.CommandStart);
closeEnd<0&&this.error("expected 'done' to close 'for'",this.tok.getPos());let end=closeEnd>=0?closeEnd:pos;return new ArithmeticForImpl(
pos,end,this.makeCompoundList(body),initStr,testStr,updateStr,initPos,testPos,updatePos,this.source,this.depth,this.tok.
getSubstitutionContext())}whileClause(){return this.whileOrUntil("while")}untilClause(){return this.whileOrUntil("until")}whileOrUntil(kind){
let pos=this.tok.next(LexContext.CommandStart).pos;if(this.syntaxDepth>=256){this.error(`maximum ${kind} nesting depth e\
xceeded`,pos);let closeEnd2=this.tok.skipCompoundBody(Token.Done);closeEnd2<0&&this.error(`expected 'done' to close '${kind}\
'`,this.tok.getPos());let end2=closeEnd2>=0?closeEnd2:pos;return{type:"While",pos,end:end2,kind,clause:this.makeCompoundList(
[]),body:this.makeCompoundList([])}}this.syntaxDepth++;let clauseCommands=this.list(),emptyClausePos=this.emptyListPos(clauseCommands),
clause=this.makeCompoundList(clauseCommands);this.skipSemi();let hasDo=this.accept(Token.Do,LexContext.CommandStart)!==null;
hasDo?emptyClausePos>=0&&this.error(`expected command after '${kind}'`,emptyClausePos):this.error("expected 'do'",this.tok.
getPos());let body=this.doBody(hasDo);this.skipSemi();let closeEnd=this.acceptEnd(Token.Done,LexContext.CommandStart);closeEnd<
0&&this.error(`expected 'done' to close '${kind}'`,this.tok.getPos());let end=closeEnd>=0?closeEnd:pos;return this.syntaxDepth--,
{type:"While",pos,end,kind,clause,body:this.makeCompoundList(body)}}caseClause(){let pos=this.tok.next(LexContext.CommandStart).
pos,word=this.readRequiredWord("case");if(this.skipNewlines(LexContext.CommandStart),this.accept(Token.In,LexContext.CommandStart)||
this.error("expected 'in' after 'case' word",this.tok.getPos()),this.skipNewlines(LexContext.CasePattern),this.syntaxDepth>=
256){this.error("maximum case nesting depth exceeded",pos);let closeEnd2=this.tok.skipCompoundBody(Token.Esac);closeEnd2<
0&&this.error("expected 'esac' to close 'case'",this.tok.getPos());let end2=closeEnd2>=0?closeEnd2:pos;return{type:"Case",
pos,end:end2,word,items:[]}}this.syntaxDepth++;let items=[],invalid=!1,t=this.tok.peek(LexContext.CasePattern).token;for(;t!==
Token.Esac&&t!==Token.EOF;){let itemPos=this.tok.peek(LexContext.Normal).pos;this.accept(Token.LParen,LexContext.Normal);
let pattern=[],expectWord=!0,next=this.tok.peek(LexContext.Normal);for(;next.token!==Token.RParen&&next.token!==Token.EOF;){
next.token===(expectWord?Token.Word:Token.Pipe)?expectWord=!expectWord:invalid||(this.unexpectedToken(next),invalid=!0);
let tok=this.tok.next(LexContext.Normal);tok.token===Token.Word&&pattern.push(this.toWord(tok)),next=this.tok.peek(LexContext.
Normal)}expectWord&&next.token===Token.RParen&&!invalid&&(this.unexpectedToken(next),invalid=!0);let rparenEnd=this.acceptEnd(
Token.RParen,LexContext.Normal),cmds=this.list(),bodyPos=rparenEnd>=0?rparenEnd:pattern.length>0?pattern[pattern.length-
1].end:itemPos,itemEnd=cmds.length>0?cmds[cmds.length-1].end:bodyPos,item={type:"CaseItem",pos:itemPos,end:itemEnd,pattern,
body:cmds.length>0?this.makeCompoundList(cmds):{type:"CompoundList",pos:bodyPos,end:bodyPos,commands:[]},terminator:void 0},
after=this.tok.peek(LexContext.CommandStart);if(t=after.token,t===Token.DoubleSemi||t===Token.SemiAmp||t===Token.DoubleSemiAmp){
let termTok=this.tok.next(LexContext.CommandStart);item.terminator=CASE_TERMINATORS[termTok.token],item.end=termTok.end}else
t!==Token.Esac&&t!==Token.EOF&&!invalid&&(this.unexpectedToken(after),invalid=!0);items.push(item),this.skipNewlines(LexContext.
CasePattern),t=this.tok.peek(LexContext.CasePattern).token}let closeEnd=this.acceptEnd(Token.Esac,LexContext.CommandStart);
closeEnd<0&&this.error("expected 'esac' to close 'case'",this.tok.getPos());let end=closeEnd>=0?closeEnd:pos;return this.
syntaxDepth--,{type:"Case",pos,end,word,items}}selectClause(){let pos=this.tok.next(LexContext.CommandStart).pos,name=this.
readRequiredWord("select"),wordlist;if(this.skipNewlines(LexContext.CommandStart),this.tok.peek(LexContext.CommandStart).
token===Token.In)for(this.tok.next(LexContext.CommandStart),wordlist=[];this.tok.peek(LexContext.Normal).token===Token.Word;)
wordlist.push(this.readWord(LexContext.Normal));if(this.skipSemi(),this.skipNewlines(LexContext.CommandStart),this.tok.peek(
LexContext.CommandStart).token===Token.LBrace){let bg=this.braceGroup();return{type:"Select",pos,end:bg.end,name,wordlist,
body:bg.body}}let hasDo=this.accept(Token.Do,LexContext.CommandStart)!==null;if(hasDo||this.error("expected 'do'",this.tok.
getPos()),this.syntaxDepth>=256){this.error("maximum select nesting depth exceeded",pos);let closeEnd2=this.tok.skipCompoundBody(
Token.Done);closeEnd2<0&&this.error("expected 'done' to close 'select'",this.tok.getPos());let end2=closeEnd2>=0?closeEnd2:
pos;return{type:"Select",pos,end:end2,name,wordlist,body:this.makeCompoundList([])}}this.syntaxDepth++;let body=this.doBody(
hasDo);this.syntaxDepth--,this.skipSemi();let closeEnd=this.acceptEnd(Token.Done,LexContext.CommandStart);closeEnd<0&&this.
error("expected 'done' to close 'select'",this.tok.getPos());let end=closeEnd>=0?closeEnd:pos;return{type:"Select",pos,end,
name,wordlist,body:this.makeCompoundList(body)}}testCommand(){let pos=this.tok.next(LexContext.CommandStart).pos,expr=this.
parseTestOr(),closeEnd=this.acceptEnd(Token.DblRBracket,LexContext.TestMode);closeEnd<0&&this.error("expected ']]' to cl\
ose '[['",this.tok.getPos());let end=closeEnd>=0?closeEnd:pos;return{type:"TestCommand",pos,end,expression:expr}}parseTestOr(){
let first=this.parseTestAnd();if(this.tok.peek(LexContext.TestMode).token!==Token.Or)return first;let operands=[first];do
this.tok.next(LexContext.TestMode),operands.push(this.parseTestAnd());while(this.tok.peek(LexContext.TestMode).token===Token.
Or);return{type:"TestLogical",pos:first.pos,end:operands[operands.length-1].end,operator:"||",operands}}parseTestAnd(){let first=this.
parseTestNot();if(this.tok.peek(LexContext.TestMode).token!==Token.And)return first;let operands=[first];do this.tok.next(
LexContext.TestMode),operands.push(this.parseTestNot());while(this.tok.peek(LexContext.TestMode).token===Token.And);return{
type:"TestLogical",pos:first.pos,end:operands[operands.length-1].end,operator:"&&",operands}}parseTestNot(){let t=this.tok.
peek(LexContext.TestMode);if(!isTestNegation(t))return this.parseTestPrimary();let negations=[];for(;isTestNegation(t);){
let bang=this.tok.next(LexContext.TestMode);negations.push({type:"Negation",pos:bang.pos,end:bang.end}),t=this.tok.peek(
LexContext.TestMode)}let operand=this.parseTestPrimary();return{type:"TestNot",pos:negations[0].pos,end:operand.end,negations,
operand}}parseTestPrimary(){if(this.tok.peek(LexContext.TestMode).token===Token.LParen){let openPos=this.tok.next(LexContext.
TestMode).pos;if(this.syntaxDepth>=256){this.error("maximum test group nesting depth exceeded",openPos);let closeEnd2=this.
tok.skipTestGroup();closeEnd2<0&&this.error("expected ')' to close test group",this.tok.getPos());let end2=closeEnd2>=0?
closeEnd2:openPos,operand=new WordImpl("",openPos,openPos);return{type:"TestGroup",pos:openPos,end:end2,expression:{type:"\
TestUnary",pos:openPos,end:openPos,operator:"-n",operand}}}this.syntaxDepth++;let expr=this.parseTestOr();this.syntaxDepth--;
let closeEnd=this.acceptEnd(Token.RParen,LexContext.TestMode);closeEnd<0&&this.error("expected ')' to close test group",
this.tok.getPos());let end=closeEnd>=0?closeEnd:openPos;return{type:"TestGroup",pos:openPos,end,expression:expr}}let first=this.
tok.next(LexContext.TestMode);(first.token===Token.And||first.token===Token.Or)&&this.unexpectedToken(first);let val=first.
value,firstPos=first.pos,firstEnd=first.end;if(first.keywordEligible&&UNARY_TEST_OPS[val]===1){if(this.tok.peek(LexContext.
TestMode).token===Token.Word){let operand2=this.readTestOperand();return{type:"TestUnary",pos:firstPos,end:operand2.end,
operator:val,operand:operand2}}this.error("expected operand after unary test operator",firstEnd);let operand=new WordImpl(
"",firstEnd,firstEnd);return{type:"TestUnary",pos:firstPos,end:firstEnd,operator:val,operand}}let nt=this.tok.peek(LexContext.
TestMode);if(nt.token===Token.Word&&nt.keywordEligible&&BINARY_TEST_OPS[nt.value]===1){let op=this.tok.next(LexContext.TestMode).
value,right;if(op==="=~"){let token=this.tok.readTestRegexWord();right=new WordImpl(this.source.slice(token.pos,token.end),
token.pos,token.end,this.source,embeddedPartsResolver(this.tok.getSubstitutionContext()),this.depth)}else right=this.readTestOperand();
let left=this.toWordFromPosEnd(first,firstPos,firstEnd);return{type:"TestBinary",pos:firstPos,end:right.end,operator:op,
left,right}}let w=this.toWordFromPosEnd(first,firstPos,firstEnd);return{type:"TestUnary",pos:firstPos,end:w.end,operator:"\
-n",operand:w}}readTestOperand(){let t=this.tok.next(LexContext.TestMode);return t.keywordEligible&&(t.value==="<"||t.value===
">")&&this.error(`unexpected argument '${t.value}' to conditional operator`,t.pos),this.toWord(t)}functionDef(){let pos=this.
tok.next(LexContext.CommandStart).pos,name=this.readWord(LexContext.FunctionName),body;if(this.tok.peek(LexContext.CommandStart).
token===Token.LParen){let openPos=this.tok.next(LexContext.CommandStart).pos;this.tok.peek(LexContext.CommandStart).token===
Token.RParen?(this.tok.next(LexContext.CommandStart),this.skipNewlines(LexContext.CommandStart),body=this.commandAsBody()):
body=this.withRedirects(this.subshellBody(openPos))}else this.skipNewlines(LexContext.CommandStart),body=this.commandAsBody();
return{type:"Function",pos,end:body.end,name,body}}simpleCommandOrFunction(coproc){let prefix=[],cmdPos=this.tok.peek(LexContext.
CommandStart).pos,lastEnd=cmdPos,ctx=LexContext.CommandStart;for(;;){let t=this.tok.peek(ctx).token;if(t===Token.Assignment){
let assignment=this.tok.next(ctx);lastEnd=assignment.end,prefix.push(this.parseAssignment(assignment))}else if(t===Token.
Redirect){let redirect=this.readRedirect(ctx);prefix.push(redirect),lastEnd=redirect.end}else break;ctx=LexContext.CommandPrefix}
if(this.tok.peek(LexContext.Normal).token!==Token.Word)return new CommandImpl(cmdPos,lastEnd,void 0,prefix,[]);let nameToken=this.
tok.next(LexContext.Normal),keyword=nameToken.keywordEligible?nameToken.value:"",name=this.toWord(nameToken);ctx=isDeclarationCommand(
keyword)?LexContext.Declaration:keyword==="eval"||keyword==="let"?LexContext.EvalArgument:LexContext.Normal,lastEnd=name.
end;let suffix=[];if(coproc)for(;this.tok.peek(LexContext.CommandPrefix).token===Token.Assignment;){let token=this.tok.next(
LexContext.CommandPrefix),word=ctx===LexContext.Declaration?this.parseAssignment(token):this.toWord(token);suffix.push(word),
lastEnd=word.end}if(this.tok.peek(ctx).token===Token.LParen&&suffix.length===0&&(this.tok.next(LexContext.Normal),this.tok.
peek(LexContext.Normal).token===Token.RParen)){this.tok.next(LexContext.Normal),this.skipNewlines(LexContext.CommandStart);
let body=this.commandAsBody();return{type:"Function",pos:name.pos,end:body.end,name,body}}for(;;){let st=this.tok.peek(ctx).
token;if(st===Token.Word||st===Token.Assignment){let token=this.tok.next(ctx),w=st===Token.Assignment?this.parseAssignment(
token):this.toWord(token);suffix.push(w),lastEnd=w.end}else if(st===Token.Redirect){let redirect=this.readRedirect(ctx);
suffix.push(redirect),lastEnd=redirect.end}else break}return new CommandImpl(cmdPos,lastEnd,name,prefix,suffix)}readRedirect(ctx){
let t=this.tok.next(ctx),tPos=t.pos,tEnd=t.end,descriptor=t.fileDescriptor!==void 0?{type:"FileDescriptor",pos:tPos,end:t.
descriptorEnd,value:t.fileDescriptor}:t.variableName!==void 0?{type:"FileDescriptorVariable",pos:tPos,end:t.descriptorEnd,
name:t.variableName}:void 0,hasTarget=t.targetEnd>t.targetPos;if(hasTarget||this.error("expected redirect target",t.targetPos),
t.value==="<<"||t.value==="<<-"){let r={type:"HereDoc",pos:tPos,end:tEnd,operator:t.value,descriptor,delimiter:hasTarget?
{type:"HereDocDelimiter",pos:t.targetPos,end:t.targetEnd,text:this.source.slice(t.targetPos,t.targetEnd),value:t.content??
"",quoted:t.delimiterQuoted}:void 0,body:new HereDocBodyImpl(this.source,tEnd,t.delimiterQuoted,this.depth,this.tok.getSubstitutionContext()),
closing:void 0};return hasTarget&&this.tok.registerHereDocTarget(r),r}let target=hasTarget?new WordImpl(this.source.slice(
t.targetPos,t.targetEnd),t.targetPos,t.targetEnd,this.source,wordPartsResolver(this.tok.getSubstitutionContext()),this.depth):
void 0;return t.value==="<<<"?{type:"HereString",pos:tPos,end:tEnd,operator:"<<<",descriptor,target}:{type:"Redirect",pos:tPos,
end:tEnd,operator:REDIRECT_OPS[t.value]??">",descriptor,target}}commandAsBody(){let cmd=this.command();return cmd&&cmd.type!==
"Command"&&cmd.type!=="Function"&&cmd.type!=="Coproc"?cmd:(this.error("expected compound command as function body",cmd?.
pos??this.tok.getPos()),this.makeCompoundList(cmd?[this.makeStatement(cmd)]:[]))}readWord(ctx){return this.toWord(this.tok.
next(ctx))}readRequiredWord(keyword){let t=this.tok.peek(LexContext.Normal);return t.token===Token.Word?this.toWord(this.
tok.next(LexContext.Normal)):(t.token!==Token.EOF&&this.error(`expected word after '${keyword}'`,t.pos),new WordImpl("",
t.pos,t.pos))}toWord(tok){let text=tok.raw?tok.value:this.source.slice(tok.pos,tok.end),source=tok.raw&&tok.keywordEligible?
void 0:this.source;return new WordImpl(text,tok.pos,tok.end,source,source===void 0?computeBareWordParts:wordPartsResolver(
this.tok.getSubstitutionContext()),this.depth)}toWordFromPosEnd(tok,pos,end){return tok.pos===pos&&tok.end===end?this.toWord(
tok):new WordImpl(this.source.slice(pos,end),pos,end,this.source,wordPartsResolver(this.tok.getSubstitutionContext()),this.
depth)}parseAssignment(token){let text=token.raw?token.value:this.source.slice(token.pos,token.end);return new AssignmentImpl(
text,token.pos,token.end,this.source,token.assignmentOperatorPos,this.depth,this.tok.getSubstitutionContext())}makeCompoundList(commands){
let p=this.tok.getPos(),pos=commands.length>0?commands[0].pos:p,end=commands.length>0?commands[commands.length-1].end:p;
return{type:"CompoundList",pos,end,commands}}}}});function matchesWildcard(text,pattern){if(!pattern.includes("*"))return text===pattern;let[first="",...segments]=pattern.
split("*"),last=segments.pop()??"";if(!text.startsWith(first))return!1;let index=first.length;for(let segment of segments){
let matchIndex=text.indexOf(segment,index);if(matchIndex<0)return!1;index=matchIndex+segment.length}return text.length-last.
length>=index&&text.endsWith(last)}function isOneOf(word,words){return!!word&&!word?.includes(" ")&&` ${words} `.includes(
` ${word} `)}function findTableEntry(table,name){return Object.hasOwn(table,name)?table[name]:void 0}function expandBraces(text){
let results=[text];for(let index=0;index<results.length&&results.length<64&&text.length<4096;){let item=results[index]??
"",group=[...item.matchAll(/\{([^{}]*)\}/g)].find(match=>match[1]?.includes(","));if(!group)index++;else{let prefix=item.
slice(0,group.index),suffix=item.slice(group.index+group[0].length);results.splice(index,1,...(group[1]??"").split(",").
map(choice=>prefix+choice+suffix))}}return results}var init_wildcard=__esm({"src/zones/wildcard.ts"(){"use strict"}});function hasBoardPathSource({state:{callText,mithra,reads,hostEnv}}){if(mithra.some(([subcommand])=>!isOneOf(subcommand,
"claim next"))||BOARD_REFERENCE.test(callText))return!0;let boardDirectory=`${hostEnv.mithraHome}/board`;return[...reads].
slice(0,MAX_INSPECTED_FILES).some(file=>hostEnv.read(file)?.includes(boardDirectory))}function classifyComputedWrite(scope,path){
let index=path.indexOf(UNKNOWN);index<0||scope.remoteTarget||!scope.state.hostEnv.mithraHome.startsWith(path.slice(0,index))||
hasBoardPathSource(scope)&&flagRule(scope,"guard","changes a file whose path is computed at run time and may be on Mithr\
a's board")}var MAX_INSPECTED_FILES,BOARD_REFERENCE,init_computed_paths=__esm({"src/zones/computed-paths.ts"(){"use stri\
ct";init_analysis();init_wildcard();MAX_INSPECTED_FILES=20,BOARD_REFERENCE=/(\.mithra|MITHRA_HOME)(?!\w|\W{0,3}\/worktrees)|\b(ORDERS|ARCHIVE)\.md|\bboard\/projects\b/}});function isSquashMerged(hostEnv,root,ref,target){let options=["--no-ext-diff","--no-textconv","--no-color","--no-renames"],
getPatchIds=args=>{let patches=hostEnv.queryGit(root,args);return patches&&hostEnv.queryGit(root,["patch-id","--stable"],
patches)?.match(/^\w+/gm)||[]},[patchId]=getPatchIds(["diff",...options,`${target}...${ref}`,"--"]);if(!patchId)return!1;
let pathspecs=hostEnv.queryGit(root,["diff",...options,"--name-only","-z",`${target}...${ref}`,"--"])?.split("\0").filter(
Boolean).slice(0,200)??[],log=["log","-p","-100","--full-diff","--format=commit %H",...options,`${ref}..${target}`];return getPatchIds(
[...log,"--",...pathspecs]).includes(patchId)}function isMergedOrPushed(hostEnv,root,ref){let{main:main2}=hostEnv.getBranches(
root),targets=[`refs/remotes/origin/${main2}`,`refs/heads/${main2}`].filter(target=>target!==ref&&hostEnv.hasRef(root,target)),
unsaved=hostEnv.queryGit(root,["rev-list","-1",ref,"--not","--remotes",...targets,"--"]);return unsaved===""||unsaved!==
void 0&&targets.some(target=>isSquashMerged(hostEnv,root,ref,target))}function hasUnsavedWork(hostEnv,root){if(hostEnv.queryGit(
root,["status","--porcelain","-unormal"])!=="")return!0;let revisions=hostEnv.getPathKind((0,import_node_path15.join)(root,
".git"))==="file"?["HEAD","--not","--branches","--remotes"]:["--all","--not","--remotes","--tags"];return hostEnv.queryGit(
root,["rev-list","-1",...revisions,"--"])!==""}function hasUntrackedWork(hostEnv,root,path){let relativePath=path.slice(
root.length+1);if(!hostEnv.getPathKind(path)||DISPOSABLE.test(relativePath)||DISPOSABLE.test(`${relativePath}/`))return!1;
let files=hostEnv.queryGit(root,["ls-files","-z","--others","--exclude-standard"])?.split("\0"),isWork=file=>`${file}/`.
startsWith(`${relativePath}/`)&&!file.endsWith("/")&&!DISPOSABLE.test(file)&&!hostEnv.isCreatedInSession((0,import_node_path15.join)(
root,file));return files?.some(isWork)??!0}function isTracked(hostEnv,root,path){return!!hostEnv.queryGit(root,["--liter\
al-pathspecs","ls-files","--",path])}function isFullyTracked(hostEnv,root,path){let args=["--literal-pathspecs","ls-file\
s","--others","--directory","--",path];return isTracked(hostEnv,root,path)&&hostEnv.queryGit(root,args)===""}function findNestedCheckouts(hostEnv,directory){
let roots=[],queue=[directory];for(let parent of queue){let entries=parent.endsWith("/node_modules")?[]:hostEnv.list(parent);
if(entries.some(({name})=>name===".git")&&hostEnv.findContainingCheckout(parent)?.root===parent)roots.push(parent);else for(let{
name,isDirectory}of entries)isDirectory&&queue.length<300&&queue.push((0,import_node_path15.join)(parent,name))}return roots}
var import_node_path15,DISPOSABLE,init_git_state=__esm({"src/zones/git-state.ts"(){"use strict";import_node_path15=require("node:path"),
DISPOSABLE=/(^|\/)(node_modules|dist|build|target|coverage|\.?venv|\.next|\.?te?mp|__pycache__|\.(\w+_)?cache|test-results|[\w.-]+\.egg-info)\/|\.(log|orig|rej|bak|tmp|pyc|o|swp|tsbuildinfo|DS_Store)$/}});function matchesPathEntry(entry,path){return matchesGlob(path.toLowerCase(),(/^\*[^/]*$/.test(entry)?`**/${entry}`:entry).
toLowerCase())}function matchesCommandEntry(entry,words){let pattern=normalizeCommand(entry).replace(/["']/g,"").replace(
/\s+/g," ");if(!pattern.includes(" "))return!pattern.startsWith("*")&&matchesWildcard(normalizeCommand(words[0]??""),pattern);
let line=normalizeCommand(words.join(" "));return matchesWildcard(line,pattern)||matchesWildcard(`${line} `,`${pattern.replace(
/ \*$/,"")} *`)}function findListedZone(lists,matchesEntry){for(let zone of["red","yellow"]){let entry=lists[zone].find(
candidate=>matchesEntry(candidate,zone));if(entry)return{rule:"project",zone,why:`matches "${entry}" in the project's ${zone}\
 list`}}return lists.green.some(entry=>matchesEntry(entry,"green"))?"green":void 0}var normalizeCommand,init_lists=__esm(
{"src/zones/lists.ts"(){"use strict";init_globs();init_wildcard();normalizeCommand=text=>text.trim().replace(/^\.\//,"")}});function splitIdentifier(name){return name.replace(/([a-z\d])([A-Z])/g,"$1 $2").toLowerCase().split(/[^a-z\d]+/).filter(
Boolean)}function isTemplate(path){return TEMPLATE.test(getFileName(path).toLowerCase())}function getEnvFileKind(name){if(!name.
includes("env")&&!name.includes(".vars")||!/^\.env(rc)?($|[._*~-])|\.env$|^\.(dev|prod|production|staging)\.vars($|\.)|^\.flaskenv$/.
test(name)||TEMPLATE.test(name)||SOURCE_FILE.test(name))return;let words=splitIdentifier(name);return words.some(word=>isOneOf(
word,"prod production live prd keys"))?"production":words.some(word=>isOneOf(word,"test testing ci"))?void 0:"other"}function isEnvFile(path){
return getEnvFileKind(getFileName(path).toLowerCase())==="other"}function isSecretFile(path){let lowerPath=path.toLowerCase(),
name=getFileName(lowerPath);return getEnvFileKind(name)==="production"?!0:!name||name.endsWith(".pub")||SOURCE_FILE.test(
name)&&!name.endsWith(".sh")||TEMPLATE.test(name)||/(^|\/)(node_modules|site-packages|fixtures|testdata)\//.test(lowerPath)?
!1:/(^|\/)\.ssh\//.test(lowerPath)?!/^(config|known_hosts|authorized_keys|allowed_signers)/.test(name):/\.(pem|key|crt|cer)$/.
test(name)?!(/pub(lic|key)?[._-]/.test(name)||PUBLIC_CERTIFICATE.test(name)||/\.(crt|cer)$/.test(name))&&(/key|priv/.test(
name)||!/cert|chain|csr|dhparam|bundle|(^|[._-])(root)?ca[._-]|ssl\/certs/.test(name)):/^id_(rsa|dsa|ecdsa|ed25519)|^ssh_host_.*_key$|^deploy[_-]key$|\.(p12|pfx|p8|jks|keystore|ppk|kdbx|tfstate(\.backup)?|keychain(-db)?)$/.
test(name)||/^([._]netrc|\.(pgpass|git-credentials|pypirc|my\.cnf|mylogin\.cnf|vault-token|vault[_-]pass.*|s3cfg|boto|terraformrc|htpasswd|secrets|databrickscfg|pg_service\.conf|authinfo)|kubeconfig(\.ya?ml)?)$/.
test(name)||/(^|[._-])(credentials|secrets|service[_-]?account([_-]?key)?|sa[_-]key)(\.tfrc)?\.(json|ya?ml|toml|ini|csv|tfvars)$|^(client_secret|service[_-]?account|.*firebase-adminsdk).*\.json$/.
test(name)||/(^|\/)\.(aws\/(credentials|(sso|cli)\/cache)|kube\/config|docker\/config\.json|gem\/credentials|cargo\/credentials|gnupg\/(private|secring)|azure\/.*token|password-store\/|fly\/config|m2\/settings|composer\/auth|codex\/auth|local\/share\/keyrings|kamal\/secrets|wrangler\/config|(cache\/)?huggingface\/(stored_)?token|railway\/config|supabase\/access-token|doppler\/)/.
test(lowerPath)||/\/(\.config|library\/(application support|preferences))\/(anthropic\/|gh\/hosts|hub$|glab-cli\/config|gcloud\/(.*credentials|access_tokens)|stripe\/config|doctl\/config|rclone\/rclone|sops\/age|op\/config|netlify\/config|git\/credentials|configstore\/firebase|hcloud\/cli|linode-cli$|scw\/config|argocd\/config|containers\/auth|composer\/auth|pypoetry\/auth)/.
test(lowerPath)||/\/library\/keychains\/|\/com\.vercel\.cli\/auth|^\/etc\/g?shadow$|^\/proc\/[^/]+\/environ$/.test(lowerPath)||
/(^|\/)\.?secrets\//.test(lowerPath)&&!/^\.git|\.sh$/.test(name)&&!/(^|\/)(src|lib|docs?|tests?|templates)\//.test(lowerPath)}
function isShellStartupFile(path){return/^\.(bash(rc|_profile|_login|_logout|_aliases)|z(shrc|shenv|profile|login|logout)|profile|[ck]shrc|tcshrc|config\/fish\/(config\.fish|conf\.d\/.*))$/i.
test(path)}function isGuardFile(path){let lowerPath=path.toLowerCase();return[".claude",".git",".husky","managed-",".mcp"].
some(word=>lowerPath.includes(word))?/(^|\/)(\.mcp\.json$|\.claude\/(dev-mods(\/|$)|scheduled_tasks\.json$))/.test(lowerPath)||
/(^|\/)\.claude\/skills(\/[^/.]+)?$|(^|\/)\.claude\/skills\/.*(\/(\.claude-plugin|hooks)(\/|$)|\.[cm]?[jt]sx?$)/.test(lowerPath)?
!0:/(^|\/)(\.claude\/(settings[^/]*\.json$|(plugins|hooks)(\/|$))|\.claude\.json$|managed-settings\.(json|d)|\.git\/(hooks(\/|$)|config$)|\.(husky|githooks)(\/|$))/.
test(lowerPath):!1}function findSensitiveKind(path){let lowerPath=path.toLowerCase(),name=getFileName(lowerPath);if(!`li\
cen copying terms tos privacy eula payment billing lemon ${PAYMENT_PROVIDERS}`.split(" ").some(word=>lowerPath.includes(
word))||VENDORED_OR_GENERATED.test(lowerPath)||TEST_PATH.test(lowerPath)||/[a-z](Tests?|Spec)\.\w+$|\.Tests?\//.test(path))
return;if(/^((un)?licen[cs]e|copying)([.-](md|txt|rst|html|mit|apache|bsd|lesser|l?gpl)[\d.-]*)*$/.test(name)||lowerPath.
startsWith("licenses/")&&name.endsWith(".txt")||/(^|[/._-])(terms[_ -]?(of[_ -]?(service|use|sale)|(and|&)?[_ -]?conditions)|privacy[_ -]?(policy|notice|statement))([/._-]|$)/.
test(lowerPath)||/(^|\/)(terms|tos|privacy|eula)(\.[a-z]{2})?(\.(mdx?|html?|txt|rst|pdf|astro)|\/(page|index)\.(mdx?|html|[jt]sx))|(^|\/)(legal|pages)\/(terms|tos|privacy)\./.
test(lowerPath))return"legal text";if(DOCUMENT_OR_IMAGE.test(name)||/^docs?\//.test(lowerPath))return;let words=[...splitIdentifier(
getFileName(path)).flatMap((word,index,nameWords)=>[word,word+(nameWords[index+1]??"")]),...splitIdentifier(name)];return!/\.(s?css|less)$/.
test(name)&&words.some(word=>isOneOf(word,PAYMENT_PROVIDERS))||/(^|\/)\(?(payments?|billing)\)?\//.test(lowerPath)?"paym\
ent code":void 0}var SOURCE_FILE,DOCUMENT_OR_IMAGE,TEMPLATE,VENDORED_OR_GENERATED,TEST_PATH,PAYMENT_PROVIDERS,PUBLIC_CERTIFICATE,
getFileName,init_paths=__esm({"src/zones/paths.ts"(){"use strict";init_lists();init_policy();init_wildcard();SOURCE_FILE=
/\.([cm]?[jt]sx?|py|rb|go|rs|java|kt|php|cs|swift|exs?|c|h|cpp|sh|vue|svelte|tf|md|mdx|rst|html|css)$/,DOCUMENT_OR_IMAGE=
/\.(md|mdx|rst|adoc|txt|png|jpe?g|gif|svg|webp|ico|pdf|log|csv|snap|patch|diff)$/,TEMPLATE=/(^|[._-])(example|sample|template|tmpl|tpl)(\.(?!key|pem)\w+)?$|\.(dist|defaults?|schema)(\.(json|ya?ml|env))?$/,
VENDORED_OR_GENERATED=/(^|\/)(node_modules|vendor|\.?venv|site-packages|__pycache__|dist|build|coverage|target|\.next|\.cache)\//,
TEST_PATH=/(^|\/)(tests?|specs?|__tests__|__mocks__|__snapshots__|e2e|cypress|fixtures?|testdata)\/|\/__(tests|mocks|snapshots)__$|[._-](test|spec|stories|cy)\.[^/]*$|(^|\/)(test_[^/]*|conftest\.py)$/,
PAYMENT_PROVIDERS="stripe paypal braintree adyen mollie klarna paddle razorpay chargebee recurly lemonsqueezy gocardless\
 squareup paystack flutterwave mercadopago worldpay authorizenet payoneer afterpay revenuecat alipay sumup",PUBLIC_CERTIFICATE=
/^(?!.*(key|priv))(.*[._-])?(leaf|signer|issuer|intermediate|root|peer|crl|x509)\d*[._-].*pem$/,getFileName=path=>path.slice(
path.lastIndexOf("/")+1)}});function hasProductionName(names){return matchesAnyName(/(?<![a-z\d]|(non|pre|not)[_.-])(prod|production|live(?![_.-](reload|server|preview|share))|prd)(?![a-z])/i,
names)||matchesAnyName(/^-[a-zA-Z]prod(uction)?(?![a-z])/,names)||matchesAnyName(/Prod(uction)?(?![a-z])(?<!(Non|Pre)Prod(uction)?)/,
names)}function hasNonProductionName(names){return matchesAnyName(/(?<![a-z\d])(stag(e|ing)|stg|dev(elop(ment)?)?|preview|test(ing)?|qa|uat|sandbox|local(host)?|demo|review|beta|pr-\d+|(pre|non)-?prod)(?![a-z])/i,
names)}function omitFreeTextArguments(args,extraOptions=""){let isFreeTextOption=(arg="")=>isOneOf(arg.split("=",1)[0],`${FREE_TEXT_OPTIONS}\
 ${extraOptions}`);return args.filter((arg,index)=>!isFreeTextOption(arg)&&!(isFreeTextOption(args[index-1])&&!args[index-
1]?.includes("=")))}function listContextNames(scope,rule){let{hostEnv}=scope.state,inherited=TARGET_VARIABLES[rule]?.split(
" ").map(name=>scope.shell.variables[name]?"":hostEnv.env[name]??"")??[],directory=scope.remoteTarget?scope.shell.cwd:(0,import_node_path16.relative)(
hostEnv.findContainingCheckout(hostEnv.cwd)?.root??hostEnv.cwd,scope.shell.cwd),names=[...scope.context,...scope.shell.exported,
...inherited,rule==="deploy"?directory:""];return consumeSteps(scope,names.reduce((sum,name)=>sum+name.length/200,1)),names}
function flagChange(scope,rule,reason,names){hasProductionName([...names,...listContextNames(scope,rule)])?flagRule(scope,
"production",`${reason} in production`):flagRule(scope,rule,reason)}var import_node_path16,FREE_TEXT_OPTIONS,matchesAnyName,
isProductionHost,TARGET_VARIABLES,init_production=__esm({"src/zones/production.ts"(){"use strict";import_node_path16=require("node:path");
init_analysis();init_wildcard();FREE_TEXT_OPTIONS="-m --message --description --comment --title --notes --reason --body \
--flag --flag-key --feature --class --change-cause",matchesAnyName=(pattern,names)=>names.some(name=>pattern.test(name));
isProductionHost=({remoteTarget,context})=>remoteTarget==="host"&&hasProductionName(context);TARGET_VARIABLES={migration:"\
DATABASE_URL RAILS_ENV MIX_ENV APP_ENV DJANGO_SETTINGS_MODULE",data:"PGHOST PGDATABASE PGSERVICE MYSQL_HOST",deploy:"AWS\
_PROFILE TF_WORKSPACE KUBECONFIG CLOUDSDK_CORE_PROJECT HEROKU_APP FLY_APP"}}});function resolveWordPath(scope,word,followLastSymlink=!0){let{hostEnv}=scope.state,truncatedWord=word.length>1024?`${word.
slice(0,512)}${word.slice(-512)}`:word,rawPath=truncatedWord.startsWith("/")||truncatedWord.startsWith(UNKNOWN)?truncatedWord:
`${scope.shell.cwd}/${truncatedWord}`;if(consumeSteps(scope,4+truncatedWord.split("/").length),scope.remoteTarget||!rawPath.
startsWith("/"))return rawPath;let path=(rawPath.includes("/..")?rawPath.split(/\/\.\.(?=\/|$)/):[rawPath]).reduce((directory,rest)=>`${(0,import_node_path17.dirname)(
hostEnv.resolveRealPath((0,import_node_path17.resolve)(directory)))}${rest}`),absolutePath=(0,import_node_path17.resolve)(
path);return absolutePath.startsWith("/dev/")||absolutePath.startsWith("/proc/")?absolutePath:followLastSymlink||rawPath.
endsWith("/")||rawPath.endsWith("/.")?hostEnv.resolveRealPath(absolutePath):(0,import_node_path17.join)(hostEnv.resolveRealPath(
(0,import_node_path17.dirname)(absolutePath)),(0,import_node_path17.basename)(absolutePath))}function isLocal(scope,path){
return!scope.remoteTarget&&path.startsWith("/")&&!path.startsWith("/dev/")}function isTemporary(hostEnv,path){let protectedDirectories=[
hostEnv.userHome,hostEnv.mithraHome,...hostEnv.claudeHomes];return hostEnv.tempDirectories.some(temp=>isWithin2(path,temp)&&
!protectedDirectories.some(home=>isWithin2(home,path)||isWithin2(path,home)&&!isWithin2(temp,home)))}function findProjectRelativePath(scope,path){
let{hostEnv}=scope.state;if(!isLocal(scope,path))return;let root=hostEnv.findContainingCheckout((0,import_node_path17.dirname)(
path))?.root??hostEnv.cwd;return isWithin2(path,root)?path.slice(root==="/"?1:root.length+1):void 0}function containsSecrets(scope,path){
let{hostEnv}=scope.state;return path===(0,import_node_path17.join)(hostEnv.userHome,".npmrc")?!0:hostEnv.getPathKind(path)!==
"directory"?isSecretFile(path)||(0,import_node_path17.basename)(path)[0]==="."&&SECRET_DIRECTORY.test(path):SECRET_DIRECTORY.
test(path)&&(!path.endsWith("/secrets")||hostEnv.list(path).some(({name})=>isSecretFile(`${path}/${name}`)))}function isGuarded({
state:{hostEnv}},path){if(isWithin2(path,hostEnv.mithraHome)&&!path.startsWith(`${hostEnv.mithraHome}/worktrees/`)||isWithin2(
path,hostEnv.userHome)&&isShellStartupFile((0,import_node_path17.relative)(hostEnv.userHome,path)))return!0;let pluginRoot=hostEnv.
env.CLAUDE_PLUGIN_ROOT&&hostEnv.resolveRealPath(hostEnv.env.CLAUDE_PLUGIN_ROOT);if(pluginRoot&&["dist","hooks","bin",".c\
laude-plugin"].some(name=>isWithin2(path,(0,import_node_path17.join)(pluginRoot,name))))return!0;let claudeHome=hostEnv.
claudeHomes.find(home=>isWithin2(path,home));return claudeHome?path===claudeHome||isGuardFile(path)||isGuardFile(`.claud\
e/${(0,import_node_path17.relative)(claudeHome,path)}`):isGuardFile(path)}function classifyPath(scope,operation,path,alias=path){
let{hostEnv}=scope.state;consumeSteps(scope,3);let isWrite=operation!=="reads",relativePath=findProjectRelativePath(scope,
path),displayPath=relativePath||path,names=alias===path?[path]:[path,alias],sensitiveKind=isWrite&&relativePath&&findSensitiveKind(
hostEnv.getPathKind(path)==="directory"?`${relativePath}/`:relativePath),verdicts=[],isProduction=isProductionHost(scope);
if(isProduction&&isWrite&&isOneOf(path.split("/",2)[1],"etc srv opt usr var")&&!path.startsWith("/var/tmp/")&&verdicts.push(
createVerdict("production",`${operation} ${displayPath} on a production host`)),names.some(name=>containsSecrets(scope,name)||
isProduction&&isEnvFile(name))?verdicts.push(createVerdict("secret",`${operation} ${displayPath}, which contains secrets`)):
names.some(isEnvFile)&&hostEnv.getPathKind(path)!=="directory"&&verdicts.push(createVerdict("env-file",`${operation} the\
 env file ${displayPath}`)),sensitiveKind&&verdicts.push(createVerdict("sensitive-code",`${operation} ${displayPath}, wh\
ich is ${sensitiveKind}`)),isWrite&&!scope.remoteTarget&&names.some(name=>isGuarded(scope,name))&&verdicts.push(createVerdict(
"guard",`${operation} ${displayPath}, which controls what agents and git may do`)),isWrite&&classifyComputedWrite(scope,
path),!isWrite&&!verdicts.length)return;let listedZone=findListedZone(hostEnv.settings,entry=>matchesPathEntry(entry,relativePath??
path.slice(1)));isWrite&&listedZone&&listedZone!=="green"&&verdicts.push(listedZone);for(let verdict of verdicts)(listedZone!==
"green"||verdict.rule==="guard")&&recordFinding(isWrite?{...scope,isSecretUse:!1}:scope,verdict,{subject:path})}function recordPath(scope,paths,path){
let isValidPath=!path.includes("\0")&&path.split("/").every(name=>name.length<256||!isKnown(name));isLocal(scope,path)&&
isValidPath&&paths.add(isKnown(path)?path:(0,import_node_path17.dirname)(path.slice(0,path.indexOf(UNKNOWN)+1)))}function analyzeRead(scope,word){
if(!word||word==="-")return;let path=resolveWordPath(scope,word);recordPath(scope,scope.state.reads,path),classifyPath(scope,
"reads",path,resolveWordPath(scope,word,!1))}function loadFile(scope,word){analyzeRead({...scope,isSecretUse:!0},word)}function recordCreatedPath(scope,word,kind){
let path=resolveWordPath(scope,word);isLocal(scope,path)&&isKnown(path)&&!scope.state.hostEnv.getPathKind(path)&&scope.state.
created.set(path,kind)}function isDisposableCheckout({state:{hostEnv,created,writes}},root){return created.has(root)?!0:
hostEnv.findContainingCheckout(root)?.root!==root?!1:hostEnv.isCreatedInSession(root)&&isTemporary(hostEnv,root)?!0:![...writes].
some(path=>path.startsWith(`${root}/`))&&!hasUnsavedWork(hostEnv,root)}function classifyUncommittedLoss(scope,path){let{
hostEnv}=scope.state,root=isLocal(scope,path)&&isKnown(path)?hostEnv.findContainingCheckout((0,import_node_path17.dirname)(
path))?.root:void 0;if(!root||root===hostEnv.userHome||hostEnv.resolveRealPath(path)!==path||isTemporary(hostEnv,root)&&
!isWithin2(hostEnv.cwd,root))return;let displayPath=(0,import_node_path17.relative)(root,path);if(findListedZone(hostEnv.
settings,entry=>matchesPathEntry(entry,displayPath))==="green")return;let nested=findNestedCheckouts(hostEnv,path).find(
checkout=>!isDisposableCheckout(scope,checkout)&&!(hostEnv.isCreatedInSession(checkout)&&hostEnv.getPathKind((0,import_node_path17.join)(
checkout,".git"))==="directory"));nested?flagRule(scope,"discard",`deletes the nested checkout ${(0,import_node_path17.relative)(
root,nested)}`,{checkout:root}):hasUntrackedWork(hostEnv,root,path)&&flagRule(scope,"discard",`deletes untracked files i\
n ${displayPath}`,{checkout:root})}function analyzeWrite(scope,word){if(!word||word==="-")return;let path=resolveWordPath(
scope,word);if(path.startsWith("/dev/")){DEVICE.test(path)&&flagRule(scope,"destroy",`writes to the device ${path}`);return}
recordPath(scope,scope.state.writes,path),classifyPath(scope,"changes",path,resolveWordPath(scope,word,!1))}function recordOpaqueWrite(scope,word="\
."){let path=resolveWordPath(scope,word);recordPath(scope,scope.state.writes,path),!scope.remoteTarget&&isGuarded(scope,
path)&&classifyPath(scope,"changes",path),classifyComputedWrite(scope,path)}function resolveContent(scope,text){let file=parseFileReference(
text);if(!file)return text;let path=resolveWordPath(scope,file);return(scope.state.written.get(path)??(scope.remoteTarget===
"host"?void 0:scope.state.hostEnv.read(path)))||text}function listFilesRecursively(scope,directory){let files=[],directoryQueue=isLocal(
scope,directory)&&!isOneOf((0,import_node_path17.basename)(directory),GENERATED_DIRECTORIES)?[directory]:[];for(let parent of directoryQueue){
let entries=scope.state.hostEnv.list(parent).slice(0,1e3-files.length);consumeSteps(scope,1+entries.length);for(let{name,
isDirectory}of entries)isDirectory?!isOneOf(name,GENERATED_DIRECTORIES)&&directoryQueue.length<300&&directoryQueue.push(
(0,import_node_path17.join)(parent,name)):files.push((0,import_node_path17.join)(parent,name))}return files}function findUnrecoverableReason(scope,path){
let{hostEnv}=scope.state;if(scope.remoteTarget)return scope.remoteTarget==="host"&&!/^\/(var\/)?tmp\/./.test(path)?"on a\
nother machine":void 0;let currentCheckout=hostEnv.findContainingCheckout(hostEnv.cwd),checkout=hostEnv.findContainingCheckout(
path);if(/\/\.git(\/(objects|refs|logs)(\/.*)?)?$/.test(path)&&hostEnv.getPathKind(path)&&!path.includes("/node_modules/"))
return"which is a repository's history";if(isWithin2(currentCheckout?.root??hostEnv.cwd,path))return"with the whole chec\
kout";if(currentCheckout&&isWithin2(path,currentCheckout.root)&&currentCheckout.root!==hostEnv.userHome||scope.state.created.
keys().some(directory=>isWithin2(path,directory)))return;if(checkout?.root===path)return(checkout.commonDir!==(0,import_node_path17.join)(
path,".git")||hostEnv.isCreatedInSession(path)||isTemporary(hostEnv,path))&&isDisposableCheckout(scope,path)?void 0:"whi\
ch is a whole checkout";if(checkout?.root===hostEnv.userHome)return isFullyTracked(hostEnv,checkout.root,path)?void 0:"o\
utside the checkout";if(checkout&&(checkout.commonDir===currentCheckout?.commonDir||isWithin2(checkout.root,`${hostEnv.mithraHome}\
/worktrees`)))return;let isSiblingCheckout=checkout&&currentCheckout&&hostEnv.tempDirectories.some(temp=>isWithin2(currentCheckout.
root,temp));return isTemporary(hostEnv,path)&&!hostEnv.tempDirectories.includes(path)&&!isSiblingCheckout?void 0:"outsid\
e the checkout"}function analyzeRemoval(scope,word,removalKind){if(!word)return;let{hostEnv}=scope.state,path=resolveWordPath(
scope,word,!1),operation=removalKind==="move"?"moves":"deletes";if(recordPath(scope,scope.state.writes,path),classifyPath(
scope,operation,path),removalKind==="tree"&&classifyUncommittedLoss(scope,path),removalKind==="move"&&scope.state.created.
clear(),removalKind==="file"||isLocal(scope,path)&&(hostEnv.resolveRealPath(path)!==path||hostEnv.getPathKind(path)==="f\
ile"))return;if(removalKind==="tree"&&path.startsWith(UNKNOWN)&&!scope.remoteTarget){flagRule(scope,"unreadable","delete\
s a directory whose path is known only at run time");return}let reason=(removalKind==="tree"||(0,import_node_path17.basename)(
path)===".git")&&findUnrecoverableReason(scope,path);if(reason)findListedZone(hostEnv.settings,entry=>matchesPathEntry(entry,
findProjectRelativePath(scope,path)??path.slice(1)))!=="green"&&flagRule(scope,"destroy",`${operation} ${path}, ${reason}`);else if(findProjectRelativePath(
scope,path))for(let file of listFilesRecursively(scope,path))classifyPath(scope,operation,file);[hostEnv.mithraHome,...hostEnv.
claudeHomes].some(home=>isWithin2(home,path))&&!scope.remoteTarget&&flagRule(scope,"guard",`${operation} ${path}, and wi\
th it the guard's own files`)}var import_node_path17,GENERATED_DIRECTORIES,SECRET_DIRECTORY,DEVICE,isWithin2,init_file_access=__esm(
{"src/zones/file-access.ts"(){"use strict";import_node_path17=require("node:path");init_analysis();init_computed_paths();
init_git_state();init_lists();init_paths();init_policy();init_production();init_wildcard();GENERATED_DIRECTORIES="node_m\
odules .git dist build target coverage vendor venv .venv .next .cache __pycache__",SECRET_DIRECTORY=/(^|\/)(\.(ssh|aws|gnupg|kube|azure|docker|password-store)|\.?secrets|\.config\/(anthropic|gcloud|gh)|Keychains)$/,
DEVICE=/^\/dev\/(?!null$|zero$|std|tty|fd\/|pts\/|shm\/|u?random$|tcp\/|udp\/|full$)/,isWithin2=(path,directory)=>path===
directory||path.startsWith(directory.endsWith("/")?directory:`${directory}/`)}});function getArgsBeforeSeparator(args){let end=args.indexOf("--");return end<0?args:args.slice(0,end)}function hasOption(args,names){
return getArgsBeforeSeparator(args).some(arg=>{if(!isOption(arg))return!1;let[name,value]=arg.split("=",2);return isOneOf(
name,names)?!isOneOf(value,"false none 0"):isCluster(arg)&&[...arg.slice(1)].some(letter=>isOneOf(`-${letter}`,names))})}
function takesValue(arg,names){return isOption(arg)&&(isOneOf(arg,names)||arg.length<7&&isCluster(arg)&&isOneOf(`-${arg.
at(-1)}`,names))}function getOptionValues(args,names){return args.flatMap((arg,index)=>{if(!isOption(arg))return[];if(takesValue(
arg,names))return args.slice(index+1,index+2);let equalsIndex=arg.indexOf("=");return equalsIndex>0&&isOneOf(arg.slice(0,
equalsIndex),names)?[arg.slice(equalsIndex+1)]:isOneOf(arg.slice(0,2),names)?[arg.slice(2)]:[]})}function getOperands(args,valueOptions=""){
let operands=[];for(let index=0;index<args.length;index++){let arg=args[index]??"";if(arg==="--")return operands.concat(
args.slice(index+1));takesValue(arg,valueOptions)?index++:isOption(arg)||operands.push(arg)}return operands}function splitOptions(args,valueOptions=""){
let index=0;for(;args[index]!=="--"&&isOption(args[index]??"");)index+=takesValue(args[index]??"",valueOptions)?2:1;return[
args.slice(0,index),args.slice(args[index]==="--"?index+1:index)]}function isAssignment(word){return/^[A-Za-z_]\w*=/.test(
word)}function isHelpOrDryRun(args){return args[0]==="help"||args.at(-1)==="-h"||args.length===1&&isOneOf(args[0],"--ver\
sion -v -V version")||hasOption(args,"--help -help --dry-run --dryrun --dryRun -dry-run --dry --what-if --preview-only -\
-pretend --noop")}function splitAttachedValues(args,letters){let optionCount=getArgsBeforeSeparator(args).length;return args.
flatMap((arg,index)=>{let end=[...index<optionCount?/^-[a-zA-Z]+/.exec(arg)?.[0]??"":""].findIndex(letter=>letters.includes(
letter))+1;return end>0&&end<arg.length?[arg.slice(0,end),arg.slice(end)]:[arg]})}var isOption,isCluster,init_arguments=__esm(
{"src/zones/shell/arguments.ts"(){"use strict";init_wildcard();isOption=arg=>arg.length>1&&arg.startsWith("-"),isCluster=
arg=>/^-[a-zA-Z\d]{1,8}$/.test(arg)}});function isSecretName(name){return/^[A-Z\d_]*(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|APIKEY|_(KEY|KEY_BASE|PASS|PAT))$/.
test(name)&&!/(PUBLIC|PUBLISHABLE|ANON|SITE|CACHE|SORT|PRIMARY|PARTITION|ISSUE|PROJECT|S3|OBJECT|SSH|GPG|HOST)_KEY$|(PAGE|NEXT)_TOKEN$/.
test(name)}function listSecretVariables({remoteTarget,state:{hostEnv}}){return Object.entries(remoteTarget?{}:hostEnv.env).
flatMap(([name,value])=>value&&(isSecretName(name)||/^\w+:\/\/[^/@:]*:[^/@]+@/.test(value))?[[name,value]]:[])}function isCapturedRead({
program,args,scope},hasHandler){return scope.stdout?isOneOf(program,FILTERS)?!0:(!hasHandler||isOneOf(program,"gh glab a\
ws gcloud az kubectl heroku fly op doppler vercel terraform"))&&!args.slice(0,5).some(arg=>MUTATING_VERB.test(arg)||isOneOf(
arg,"cp sync copy upload")):!1}function isCopyingSecret({program,args,input}){return isTainted(input)&&!isOneOf(program,
`${FILTERS} xargs read wc sudo ssh-add sha256sum shasum md5sum`)?!args.some(arg=>/^--.*(stdin|with-token)$/.test(arg)):args.
some(isTainted)?isOneOf(program,"sed mail sendmail nc http https xh")?!0:isOneOf(program,"curl wget gh glab git")&&getOptionValues(
args,BODY_OPTIONS).some(isTainted):!1}function isRedactingSed(args){let[script=""]=getOperands(args);if(args.some(arg=>/^-(?![nEre]+$)/.
test(arg))||getOptionValues(args,"-e").length>1)return!1;let[command,pattern="",replacement="",flags="",...rest]=script.
slice(0,200).split(script[1]??"/");return command!=="s"||rest.length||!/^[gp]*$/.test(flags)?!1:/^=\.[*+]\$?$/.test(pattern)?
!/[&\\]/.test(replacement):/^\^?\(\[(\^#?=#?|[\w-]+)\][*+]=?\)=?\.[*+]\$?$/.test(pattern.replaceAll("\\",""))&&!/&|\\[^1]/.
test(replacement)}function isRedactingFilter(program,args){let line=args.join(" ");if(program==="wc")return!0;if(program===
"cut")return(args.includes("-d=")||getOptionValues(args,"-d --delimiter")[0]==="=")&&getOptionValues(args,"-f --fields").
join()==="1"&&!hasOption(args,"--complement");if(program==="awk")return/^-F ?= (\/[^/]*\/ ?|NF ?)?\{ ?print \$1( ?"[^"]*")?;? ?\}( [^ ]+)*$/.
test(line);if(program==="sed")return isRedactingSed(args);if(!isOneOf(program,"grep egrep rg"))return!1;if(hasOption(args,
"-c -q -l --count --quiet --files-with-matches"))return!0;let patterns=args.filter(arg=>!arg.startsWith("-")).slice(0,1);
return hasOption(args,"-o --only-matching")&&getOptionValues(args,"-e -f").length<2&&patterns.some(pattern=>/^\^(\[\^#?=#?\]|\[[\w-]+\]|\\w|[\w()|*+]|\\\+)+=?$/.
test(pattern.slice(0,200)))}function classifyOutput(scope,output){let{state}=scope,names=output.match(/(?<=\uE000)[A-Z][A-Z\d_]{0,80}(?!\w)/g)??
[],secrets=names.length||output.includes(ENVIRONMENT)?listSecretVariables(scope):[],name=names.find(candidate=>isSecretName(
candidate)||secrets.some(([secret])=>secret===candidate));if(name?flagRule(scope,"secret",`prints the value of ${name}`):
output.includes(ENVIRONMENT)&&secrets.length&&flagRule(scope,"env-file",`prints the environment, which contains ${secrets[0]?.[0]}`),
state.isSecretExposed||isTainted(output)||names.length||output.includes(ENVIRONMENT))for(let finding of state.findings.values())
delete finding.isUseOnly}var ENVIRONMENT,TAINT,isTainted,removeTaint,createTaintedOutput,FILTERS,MUTATING_VERB,BODY_OPTIONS,
init_secret_flow=__esm({"src/zones/secret-flow.ts"(){"use strict";init_analysis();init_arguments();init_wildcard();ENVIRONMENT=
`${UNKNOWN}(env)`,TAINT="tainted:value",isTainted=(text="")=>text.includes(TAINT),removeTaint=text=>text.replaceAll(TAINT,
""),createTaintedOutput=words=>createUnknownOutput([TAINT,...words]);FILTERS="cat head tail sort uniq cut tr grep egrep \
fgrep rg sed awk jq yq base64 base32 xxd od hexdump strings rev paste fold column nl tac",MUTATING_VERB=/(^|[:-])(set|put|patch|create|add|update|edit|delete|destroy|remove|rm|unset|rotate|import|write|store|renew|regenerate|reset|bulk|share|pull)($|[:-])/;
BODY_OPTIONS="-d --data --data-raw --data-binary --data-urlencode --json -F --form --post-data --body -b --message -m -f"}});function getVariable({shell,state:{hostEnv},remoteTarget},name){if(name==="@"||name==="*")return shell.parameters?.join(
ITEM_SEPARATOR);if(/^[1-9]$/.test(name))return shell.parameters&&(shell.parameters[Number(name)-1]??"");let assignedValue=shell.
variables[name];return assignedValue!==void 0||remoteTarget?assignedValue:name==="HOME"?hostEnv.userHome:name==="PWD"?shell.
cwd:name==="OLDPWD"?shell.previous:name==="TMPDIR"?hostEnv.tempDirectories.at(-1):name==="MITHRA_HOME"?hostEnv.mithraHome:
isOneOf(name,INHERITED_VARIABLES2)?hostEnv.env[name]:void 0}function expandParameter(scope,part,visitNode2){let{operation,
prefix,index}=part,value=getVariable(scope,part.parameter);if(index&&visitNode2(scope,index),operation?.type==="Default"&&
!prefix){let operand=expandToString(scope,operation.operand,visitNode2);return operation.operator.endsWith("+")?operand:
operation.operator.endsWith("?")?value??UNKNOWN+part.parameter:value===void 0&&isSecretName(part.parameter)?`${UNKNOWN}${part.
parameter}:${operand}`:value||operand||UNKNOWN+part.parameter}return!operation&&!prefix?value??UNKNOWN+part.parameter:(operation&&
visitNode2(scope,operation),isTainted(value)&&!prefix?value??"":value&&operation?.type==="Remove"&&operation.operator[0]===
"%"?value+UNKNOWN:`${UNKNOWN}(${part.parameter})`)}function expandPart(scope,part,visitNode2){switch(part.type){case"Dou\
bleQuoted":case"LocaleString":return expandParts(scope,part.parts,visitNode2);case"SimpleExpansion":return getVariable(scope,
part.text.slice(1))??UNKNOWN+part.text.slice(1);case"ParameterExpansion":return expandParameter(scope,part,visitNode2);case"\
CommandExpansion":return visitNode2(scope,part).trimEnd();case"ProcessSubstitution":return`/dev/fd/${visitNode2(scope,part)}`;case"\
ArithmeticExpansion":return visitNode2(scope,part),"0";case"BraceExpansion":case"ExtendedGlob":return part.parts?expandParts(
scope,part.parts,visitNode2):part.text;default:return part.value}}function expandParts(scope,parts,visitNode2){let text="";
for(let part of parts){let expandedPart=expandPart(scope,part,visitNode2);consumeSteps(scope,.1+expandedPart.length/200),
text+=expandedPart}return text}function expandTilde(scope,word,text){let user=scope.remoteTarget?void 0:/^~([a-z_][\w-]*|)(?=\/|$)/.
exec(word.text)?.[1];return user===void 0?text:(!user||user===scope.state.hostEnv.env.USER?getVariable(scope,"HOME"):`/h\
ome/${user}`)+text.slice(1+user.length)}function expandToString(scope,word,visitNode2){return expandTilde(scope,word,word.
parts?expandParts(scope,word.parts,visitNode2):word.value)}function expandGlob(scope,glob){if(scope.remoteTarget||!isKnown(
glob)||glob.length>1024)return[glob];let{hostEnv}=scope.state,paths=[""];for(let[index,segment]of glob.split("/").entries()){
let pattern=segment.replace(/\?|\[[^[\]]*\]/g,"*");paths=paths.slice(0,200).flatMap(path=>{let directory=index?`${path}/`:
"";if(!pattern.includes("*"))return[directory+segment];let entries=hostEnv.list(resolveWordPath(scope,directory||"."));return consumeSteps(
scope,Math.min(entries.length,5e3)/50),entries.filter(({name})=>matchesWildcard(name,pattern)&&(name[0]!=="."||pattern[0]===
".")).map(({name})=>directory+name)})}let existingPaths=paths.slice(0,200).filter(path=>glob.at(-1)==="*"||hostEnv.getPathKind(
resolveWordPath(scope,path)));return existingPaths.length?existingPaths:[glob]}function expandToFields(scope,word,visitNode2){
if(consumeSteps(scope,.5),!word.parts)return[expandTilde(scope,word,word.value)];let text="";for(let part of word.parts){
let expandedPart=expandParts(scope,[part],visitNode2),isFieldSplit=isOneOf(part.type,"SimpleExpansion ParameterExpansion\
 CommandExpansion");text+=isFieldSplit?expandedPart.replace(/\s+/g,ITEM_SEPARATOR):expandedPart}let hasPartType=type=>word.
parts?.some(part=>part.type===type)??!1,fields=expandTilde(scope,word,text).split(ITEM_SEPARATOR);return(fields.length>1||
!/^["']/.test(word.text)||word.text==='"$@"')&&(fields=fields.filter(Boolean)),consumeSteps(scope,fields.length/2),hasPartType(
"BraceExpansion")&&(fields=fields.flatMap(field=>(consumeSteps(scope,10+field.length/10),expandBraces(field)))),hasPartType(
"Glob")?fields.flatMap(field=>expandGlob(scope,field)):fields}var INHERITED_VARIABLES2,ITEM_SEPARATOR,init_words=__esm({
"src/zones/shell/words.ts"(){"use strict";init_analysis();init_file_access();init_secret_flow();init_wildcard();INHERITED_VARIABLES2=
"USER MITHRA_HOME CLAUDE_CONFIG_DIR CLAUDE_PLUGIN_ROOT CLAUDE_PROJECT_DIR CLAUDE_JOB_DIR XDG_CONFIG_HOME",ITEM_SEPARATOR=
"\uE001"}});function analyzeEnvironmentDump(scope){return isProductionHost(scope)&&flagRule(scope,"secret","prints production's envi\
ronment"),ENVIRONMENT}function formatVariables({shell},names){return names.map(name=>`${shell.variables[name]??UNKNOWN+name}\

`).join("")}function listGitDirectories(scope,directories){return(scope.remoteTarget?[]:directories.map(directory=>`${directory}\
/.git`)).filter(path=>scope.state.hostEnv.getPathKind(resolveWordPath(scope,path)))}var import_node_path18,unescapeNewlines,
BUILTINS,init_builtins=__esm({"src/zones/programs/builtins.ts"(){"use strict";import_node_path18=require("node:path");init_analysis();
init_file_access();init_production();init_secret_flow();init_arguments();init_words();init_wildcard();unescapeNewlines=text=>text.
replaceAll("\\n",`
`);BUILTINS={"cd pushd popd":({program,args,scope})=>{let{shell}=scope,target=program==="popd"?"-":getOperands(args)[0]??
(scope.remoteTarget?"~":scope.state.hostEnv.userHome),nextDirectory=target==="-"?shell.previous??`${UNKNOWN}OLDPWD`:resolveWordPath(
scope,target);return shell.previous=shell.cwd,shell.cwd=nextDirectory,""},"export declare local readonly typeset":({program,
args,scope})=>{let{shell}=scope;if(hasOption(args,"-p")&&getOperands(args).length)return formatVariables(scope,getOperands(
args));if(program!=="local"&&args.every(arg=>isOneOf(arg,"-p -x -px -xp")))return analyzeEnvironmentDump(scope);for(let arg of getOperands(
args)){let name=arg.split("=",1)[0]??"";if(isAssignment(arg)&&(shell.variables[name]=arg.slice(name.length+1)),program!==
"export"&&!hasOption(args,"-x"))continue;let otherExports=shell.exported.filter(pair=>!pair.startsWith(`${name}=`));shell.
exported=[...otherExports.slice(-30),`${name}=${shell.variables[name]??""}`.slice(0,300)]}return""},unset:({args,scope:{
shell}})=>{for(let name of getOperands(args))shell.variables[name]=UNKNOWN+name,shell.exported=shell.exported.filter(pair=>!pair.
startsWith(`${name}=`));return""},"read mapfile readarray":({args,input,scope})=>{let isOneLine=input!==void 0&&!parseFileReference(
input)&&(isTainted(input)||!/\s/.test(input.trim()));for(let name of getOperands(args,"-d -p -t -n -u"))scope.shell.variables[name]=
isOneLine?input.trim():UNKNOWN+name;return""},shift:({scope:{shell}})=>(shell.parameters=shell.parameters?.slice(1),""),
trap:({args,scope},runner2)=>runner2.classifyScript(scope,getOperands(args)[0]??""),echo:({args})=>`${unescapeNewlines(args.
slice(/^-[neE]+$/.test(args[0]??"")?1:0).join(" ")).replaceAll(ITEM_SEPARATOR," ")}
`,printf:({args})=>{let[format="",...values]=args,index=0;return unescapeNewlines(format).replace(/%[-\d.]{0,8}[sbdq]/g,
()=>values[index++]??"")+values.slice(index).join(`
`)},printenv:({args,scope})=>{let names=getOperands(args);return names.length?formatVariables(scope,names):analyzeEnvironmentDump(
scope)},set:({args,scope})=>args.length?"":analyzeEnvironmentDump(scope),"pbcopy wl-copy":({input})=>input??"",pwd:({scope})=>scope.
shell.cwd,mktemp:({args,scope})=>{let template=hasOption(args,"-t")?void 0:getOperands(args,"-p")[0];return`${getOptionValues(
args,"-p --tmpdir")[0]??(template?(0,import_node_path18.dirname)(template):"/tmp")}/tmp.${UNKNOWN}${scope.state.written.
size}`},"which type whereis":({args})=>getOperands(args)[0]??"","realpath readlink":({args,scope})=>resolveWordPath(scope,
getOperands(args)[0]??"."),dirname:({args:[path=""]})=>isKnown(path)?(0,import_node_path18.dirname)(path):path,basename:({
args:[path=""]})=>(0,import_node_path18.basename)(path),ls:({args,scope})=>{let operands=getOperands(args),paths=operands.
length?operands:["."];return[...paths.map(path=>path.includes("*")?path:`${path}/${UNKNOWN}`),...hasOption(args,"-a -A -\
-all --almost-all")?listGitDirectories(scope,paths):[]].join(`
`)},"test [ stat file getfacl lsattr eza exa lsd du df tree wc true false : sleep exit return wait man tldr alias ssh-ad\
d md5sum shasum sha1sum sha256sum":({program})=>/^(true|false|:|sleep|test|\[)$/.test(program)?"":UNKNOWN}}});function classifyCommentText(scope,text){let file=parseFileReference(text),storedContent=file?scope.state.hostEnv.read(resolveWordPath(
scope,file)):void 0;([resolveContent(scope,text),storedContent??""].some(content=>COMMAND_COMMENT.test(content)||COMMAND_BODY_FIELD.
test(content))||!isKnown(text)&&COMMAND_LITERAL.test(scope.state.callText))&&flagRule(scope,"guard","posts a /mithra com\
ment in your name, which approves an order")}function getFileText(file,input=""){return isOneOf(file,"- /dev/stdin")?input:
createFileReference(file)}function classifyCommentRequest(scope,body,input){for(let item of body){let value=item.replace(
/^\w+=/,"");classifyCommentText(scope,value.startsWith("@")?getFileText(value.slice(1),input):value)}}var COMMAND_COMMENT,
COMMAND_BODY_FIELD,COMMAND_LITERAL,classifyGhComment,init_comments=__esm({"src/zones/programs/comments.ts"(){"use strict";
init_analysis();init_file_access();init_arguments();init_wildcard();COMMAND_COMMENT=/^\s*\/mithra\b/,COMMAND_BODY_FIELD=
/\bbody"?\s*:\s*(\\?"){1,3}(\s|\\[nrt])*\\?\/mithra\b/,COMMAND_LITERAL=/(^|["'=]|\becho )\/mithra(?![\w/.-])/m;classifyGhComment=
({scope,args,input})=>{let textOptions="-b --body -c --comment",fileOptions="-F --body-file",[command,subcommand]=getOperands(
args,`-R --repo ${textOptions} ${fileOptions}`);if(!isOneOf(command,"pr issue")||!isOneOf(subcommand,"comment close reop\
en"))return;let fileTexts=getOptionValues(args,fileOptions).map(file=>getFileText(file,input));for(let text of[...getOptionValues(
args,textOptions),...fileTexts])classifyCommentText(scope,text)}}});function stripCommentsAndStrings(text,lineComment){let openingPattern=new RegExp(`['"\`]|/\\*|${lineComment}`,"g"),result="",
offset=0;for(let match=openingPattern.exec(text);match;match=openingPattern.exec(text)){let closingDelimiter=match[0]===
"/*"?"*/":match[0].length>1?`
`:match[0],end=text.indexOf(closingDelimiter,openingPattern.lastIndex);if(closingDelimiter==="'"&&/(^|\W)e$/i.test(text.
slice(Math.max(0,match.index-2),match.index)))for(end=openingPattern.lastIndex;end<text.length&&text[end]!=="'";end++)text[end]===
"\\"&&end++;if(end<0&&closingDelimiter!==`
`)break;result+=`${text.slice(offset,match.index)}${closingDelimiter===`
`?`
`:" "}`,offset=openingPattern.lastIndex=end<0?text.length:end+closingDelimiter.length}return result+text.slice(offset)}function isMutatingStatement(statement){
let[first="",second]=statement.trim().split(/[\s(]+/,2);return first.startsWith(UNKNOWN)?!0:isOneOf(first,MUTATING_KEYWORDS)?
!(first==="create"&&isOneOf(second,"temp temporary")):isOneOf(first,"copy \\copy")?/\bfrom\b/.test(statement)&&!/\bto\b/.
test(statement):/\\gexec\b/.test(statement)?!0:first==="vacuum"?/\bfull\b/.test(statement):first==="set"?isOneOf(second,
"global persist"):first==="with"||first==="explain"&&/\banalyze\b/.test(statement)?/\b(insert|delete|merge|(?<!for )update)\b/.
test(statement):first==="select"&&/\b(into (?!outfile|@)|(setval|pg_terminate_backend)\()/.test(statement)}function getSqlEffect(sql){
let statements=stripCommentsAndStrings(sql,"--").toLowerCase().replace(/^[\\.].*$/gm,";$&;").split(/;|^go$/m);return statements.
some(statement=>/^drop\s+(database|keyspace)\b/.test(statement.trim()))?"drop":statements.some(isMutatingStatement)?"cha\
nge":void 0}function getMongoEffect(code){let text=stripCommentsAndStrings(code,"//");return/\.dropDatabase\b/.test(text)?
"drop":/\.(insert|update|delete|replaceOne|remove|drop|create|rename|bulkWrite|save|findOneAnd|findAndModify|grant|revoke)\w*\(|Command\(\s?\{\s?(drop|delete|update|insert|create|collMod)|\$(out|merge)\b|\bload\(/.
test(text)||text.trimStart().startsWith(UNKNOWN)?"change":void 0}function getCypherEffect(code){let text=stripCommentsAndStrings(
code,"//");return/\bdrop database\b/i.test(text)?"drop":/(?<![.:\w])(create|merge|delete|set|remove|drop)\b/i.test(text)||
text.startsWith(UNKNOWN)?"change":void 0}function getRedisEffect(commands){let lines=commands.toLowerCase().split(`
`).map(line=>line.trim().split(/\s+/,2));return lines.some(([verb])=>isOneOf(verb,"flushall flushdb"))?"drop":lines.some(
([verb,subcommand])=>verb&&!isOneOf(verb,REDIS_READ_COMMANDS)&&!isOneOf(subcommand,"get list info nodes slots whoami"))?
"change":void 0}function flagEffect(scope,effect,names,isLocal3=!1){consumeSteps(scope,1),effect==="drop"&&(!isLocal3||hasProductionName(
[...names,...listContextNames(scope,"data")]))?flagRule(scope,"destroy","destroys a whole database that is not known to \
be a local one"):effect&&flagChange(scope,"data","changes a database's data or schema",names)}var MUTATING_KEYWORDS,REDIS_READ_COMMANDS,
init_database_queries=__esm({"src/zones/database-queries.ts"(){"use strict";init_analysis();init_production();init_wildcard();
MUTATING_KEYWORDS="insert update delete drop truncate alter create replace merge upsert grant revoke rename call exec ex\
ecute do load import reassign restore refresh reindex cluster comment source kill optimize \\i \\ir \\include \\include_rela\
tive \\. \\gexec .read .import .restore";REDIS_READ_COMMANDS="get mget getrange strlen exists type ttl pttl keys scan db\
size info ping echo time hget hmget hgetall hkeys hvals hlen hexists hscan lrange llen lindex lpos smembers scard sismem\
ber sscan srandmember sinter sunion sdiff zrange zrevrange zrangebyscore zrevrangebyscore zcard zcount zscore zrangebyle\
x zlexcount zmscore zrandmember hrandfield hstrlen smismember expiretime bitpos json.type json.mget ts.get ts.range ft._\
list hello zrank zrevrank zscan xrange xrevrange xlen xinfo xread xpending pfcount getbit bitcount monitor slowlog memor\
y object latency client select auth subscribe psubscribe pubsub command randomkey dump lastsave role quit json.get ft.se\
arch ft.info geopos geodist geosearch save bgsave multi exec"}});function isLocal2({program,args,scope},texts){let words=[...args,...scope.context,...scope.shell.exported],hosts=[...getOptionValues(
args,"-h --host"),...words.flatMap(word=>/(?::\/\/(?:[^@/]*@)?|host=)([^/\s?]+)/i.exec(word.slice(0,500))?.[1]??[])];return scope.
remoteTarget==="host"||args.some(arg=>arg.startsWith(UNKNOWN))?!1:hosts.length?scope.remoteTarget==="container"||hosts.every(
host=>LOCAL_HOST.test(host)):scope.remoteTarget==="container"||isOneOf(program,"redis sqlite3 duckdb")||[...args,...texts].
some(word=>LOCAL_NAME.test(word))}function classifyStatements(call,statements,files,getEffect){let{args,input,scope}=call;
if(hasOption(args,"--help --version --dry_run --dry-run"))return;let sources=[...statements,...files.filter(file=>file!==
"-").map(createFileReference),...input===void 0?[]:[input]];for(let text of sources.map(source=>resolveContent(scope,source))){
consumeSteps(scope,text.length/50+args.length);let effect=getEffect(text);if(!effect)continue;let statementArgs=new Set(
[...statements,...files]),names=args.filter(arg=>!statementArgs.has(arg)&&!statementArgs.has(arg.slice(arg.indexOf("=")+
1))),selectedDatabases=text.match(/^(\\c|\\connect|use) +[\w-]+|drop database (if exists )?[\w"`-]+|getSiblingDB\(.[\w-]+/gim)??
[];flagEffect(scope,effect,[...names,...getOptionValues(args,"-h -d -D"),...selectedDatabases],isLocal2(call,selectedDatabases))}}
var LOCAL_HOST,LOCAL_NAME,createSqlHandler,createSqlSubcommandHandler,DATABASE_CLIENTS,init_databases=__esm({"src/zones/\
programs/databases.ts"(){"use strict";init_analysis();init_database_queries();init_file_access();init_production();init_arguments();
init_wildcard();LOCAL_HOST=/^(localhost|127\.0\.0\.1|::1|0\.0\.0\.0|\/.*)(:\d+)?$/,LOCAL_NAME=/(?<![a-z])(dev|development|test|testing|local|tmp|temp|scratch)(?![a-z])/i;
createSqlHandler=(statementOptions,fileOptions="-f --file")=>call=>classifyStatements(call,getOptionValues(call.args,statementOptions),
getOptionValues(call.args,fileOptions),getSqlEffect),createSqlSubcommandHandler=subcommands=>call=>{if(!call.args.slice(
0,4).some(arg=>isOneOf(arg,subcommands)))return;let options=getOptionValues(call.args,"-c --command --sql --statement --\
query -e --execute"),operands=getOperands(call.args).filter(arg=>arg.includes(" "));return classifyStatements(call,[...new Set(
[...options,...operands])],getOptionValues(call.args,"-f --file"),getSqlEffect)},DATABASE_CLIENTS={"psql usql vsql ysqls\
h crash":createSqlHandler("-c --command"),"mysql mysqlsh cockroach cqlsh ycqlsh litecli beeline spark-sql hive":createSqlHandler(
"-e --execute","--file"),"clickhouse clickhouse-client snowsql snow":createSqlHandler("-q --query","-f --queries-file --\
filename"),"sqlcmd mssql-cli":createSqlHandler("-Q -q","-i"),influx:createSqlHandler("-execute"),"sqlplus trino presto":createSqlHandler(
"--execute"),"sqlite3 sqlite duckdb":call=>{let[file,...statements]=getOperands(call.args,"-cmd -c -init -separator -new\
line -nullvalue -vfs -maxsize -mmap -nonce");if(!(file===void 0||file===":memory:"||hasOption(call.args,"-readonly")))return classifyStatements(
call,[...statements,...getOptionValues(call.args,"-cmd -c")],getOptionValues(call.args,"-init"),getSqlEffect)},"cypher-s\
hell":call=>{let statements=getOperands(call.args).filter(arg=>arg.includes(" "));return classifyStatements(call,statements,
getOptionValues(call.args,"-f --file"),getCypherEffect)},mongosh:call=>{let scripts=getOperands(call.args,"--eval -f --f\
ile").filter(arg=>/\.js$/.test(arg));return classifyStatements(call,getOptionValues(call.args,"--eval"),[...scripts,...getOptionValues(
call.args,"-f --file")],getMongoEffect)},redis:call=>{let[options,command]=splitOptions(call.args,"-h -p -a -n -u -s -r \
-i -t -d -D --user --pass --pattern --cacert --cacertdir --cert --key --sni --count --rdb");return classifyStatements({...call,
args:options},[command.join(" ")],[],getRedisEffect)},"dropdb mysqladmin":call=>{(call.program==="dropdb"||call.args.includes(
"drop"))&&!hasOption(call.args,"--help")&&flagEffect(call.scope,"drop",call.args,isLocal2(call,[]))},prisma:({args,scope})=>{
let urls=getOptionValues(args,"--shadow-database-url");hasProductionName(urls)&&flagEffect(scope,"drop",urls)},"wrangler\
 prisma":createSqlSubcommandHandler("execute"),"heroku rails django-admin artisan":createSqlSubcommandHandler("pg:psql p\
sql dbconsole db dbshell"),"console drush dolt railway":createSqlSubcommandHandler("dbal:run-sql doctrine:query:sql sql:\
query sql-query sqlq sql connect"),"turso pscale":createSqlSubcommandHandler("shell"),"bq supabase typeorm wp sqlite-uti\
ls":createSqlSubcommandHandler("query"),"aws gcloud fly":createSqlSubcommandHandler("execute-statement execute-sql start\
-query-execution connect")}}});function classifyUpload({args,scope},sources,target){let[host="",path=""]=target.split(":");(hasProductionName([target])||
hasNonProductionName([host])||/^\/(var\/www|srv)\//.test(path))&&!path.startsWith("/tmp")?flagChange(scope,"deploy","cop\
ies files to a server",[target]):hasOption(args,"--delete")&&sources.length&&flagChange(scope,"deploy","replaces a direc\
tory on a server",[target])}function analyzePatches({input,scope},files){for(let patch of files.length?files.map(createFileReference):
[input??""]){let text=resolveContent(scope,patch);consumeSteps(scope,text.length/200);for(let[,path=""]of text.matchAll(
/^(?:--- a|\+\+\+ b)\/([^\t\n]+)/gm))analyzeWrite(scope,path)}}function classifyOperands({program,args,scope}){if(!(isOneOf(
program,"gh glab")&&args[0]==="search")&&program!=="security")for(let[index,arg]of args.entries()){if(arg.length>1024||!/[./]/.
test(arg)||/\s|:\/\//.test(arg))continue;let option=arg.startsWith("-")?arg.split("=",1)[0]:args[index-1]?.match(/^-[^=]+$/)?.[0],
path=(arg.slice(arg.lastIndexOf("=")+1).split(":",1)[0]??"").replace(/^@/,"").replace(/^~(?=\/)/,scope.state.hostEnv.userHome),
isSecret=isSecretFile(path)||/\/\.(ssh|aws|gnupg|kube)\/?$/.test(path);(option?!isSecret||NON_READING_OPTIONS.test(option):
!isSecret&&!isEnvFile(path))||(/^\/|(^|\/)\.env/.test(path)||getOperandKind(scope,path))&&(/^--(dot)?env(-?file|-path)?(-if-exists)?$/.
test(option??"")?loadFile:analyzeRead)(scope,path)}}var import_node_path19,isRemote,getOperandKind,classifyCopy,FILE_PROGRAMS,
NON_READING_OPTIONS,init_files2=__esm({"src/zones/programs/files.ts"(){"use strict";import_node_path19=require("node:path");
init_analysis();init_file_access();init_paths();init_production();init_arguments();init_wildcard();isRemote=word=>/^[^/\s]+:/.
test(word),getOperandKind=(scope,word)=>scope.remoteTarget?void 0:scope.state.hostEnv.getPathKind(resolveWordPath(scope,
word));classifyCopy=call=>{let{program,args,scope}=call;if(isHelpOrDryRun(args)||program==="rsync"&&hasOption(args,"-n"))
return"";let valueOptions={scp:"-i -P -o -F -J",rsync:"-e --rsh --exclude --include --filter --exclude-from",install:"-t\
 -m -o -g"}[program]??"-t -S",sources=getOperands(args,valueOptions),directory=valueOptions.startsWith("-t")?getOptionValues(
args,"-t --target-directory")[0]:void 0,target=directory??(sources.length>1?sources.pop():".")??".",isNetworked=isOneOf(
program,"scp rsync");for(let source of sources){if(program==="mv"?analyzeRemoval(scope,source,target==="/dev/null"?"tree":
"move"):isNetworked&&isRemote(source)?analyzeRead({...scope,remoteTarget:"host"},source.slice(source.indexOf(":")+1)):analyzeRead(
scope,program==="ln"&&!isSecretFile(source)?"":source),isNetworked&&isRemote(target))continue;let file=directory!==void 0||
target.endsWith("/")||getOperandKind(scope,target)==="directory"?`${target}/${(0,import_node_path19.basename)(source)}`:
target;isEnvFile(file)&&(isTemplate(source)||source.endsWith(".env.test"))&&(!getOperandKind(scope,file)||hasOption(args,
"-n --no-clobber"))?recordOpaqueWrite(scope,file):analyzeWrite(scope,file)}return isNetworked&&isRemote(target)?classifyUpload(
call,sources,target):program==="rsync"&&args.some(arg=>arg.startsWith("--delete"))&&analyzeRemoval(scope,`${target}/*`,"\
tree"),""};FILE_PROGRAMS={"cp mv install ln rsync scp ditto":classifyCopy,"rm unlink rmdir rimraf del-cli trash trash-pu\
t":({program,args,scope})=>{let isTree=isOneOf(program,"rimraf del-cli")||hasOption(args,"-r -R --recursive");for(let path of hasOption(
args,"--help")?[]:getOperands(args))analyzeRemoval(scope,path,isTree||path.endsWith(`/${UNKNOWN}`)?"tree":"file");return""},
"tee sponge truncate shred vi vim nvim nano emacs ed ex dos2unix":({program,args,input,scope})=>{for(let file of getOperands(
args,"-s -n -c"))analyzeWrite(scope,file),program==="tee"&&input!==void 0&&scope.state.written.set(resolveWordPath(scope,
file),input);return input??""},"touch mkdir venv virtualenv":({program,args,scope})=>{for(let path of getOperands(args,program===
"virtualenv"?"-p --python":"-m -t -d -r"))program!=="touch"&&recordCreatedPath(scope,path,"directory"),!(program==="mkdi\
r"&&/\.claude\/skills(\/|$)/.test(path))&&(program!=="touch"||isEnvFile(path)?recordOpaqueWrite:analyzeWrite)(scope,path);
return""},"chmod chown chgrp":({args,scope})=>{let paths=args.filter(arg=>!/^-[RfvhHL]+$|^--/.test(arg)).slice(1);for(let path of paths)
analyzeWrite({...scope,suppressedZone:"all"},path);return""},dd:({args,scope})=>{for(let arg of args)/^[io]f=/.test(arg)&&
(arg[0]==="i"?analyzeRead:analyzeWrite)(scope,arg.slice(3).replace(/^~/,scope.state.hostEnv.userHome))},tar:({args:[first="",
...rest],scope})=>{let args=[first.startsWith("-")?first:`-${first}`,...rest],directory=getOptionValues(args,"-C --direc\
tory")[0],[archive=""]=getOptionValues(args,"-f --file");if(hasOption(args,"-x --extract")&&!hasOption(args,"-O --to-std\
out")&&recordOpaqueWrite(scope,directory),!!hasOption(args,"-c -r -u --create")){analyzeWrite(scope,archive);for(let path of getOperands(
args,"-f --file -C --directory --exclude -X -T")){let file=directory&&path[0]!=="/"?`${directory}/${path}`:path;hasOption(
args,"--remove-files")?analyzeRemoval(scope,file,"tree"):analyzeRead(scope,file)}return""}},zip:({args,scope})=>{let excludeIndex=args.
findIndex(arg=>isOneOf(arg,"-x --exclude")),[archive="",...paths]=getOperands(excludeIndex<0?args:args.slice(0,excludeIndex));
analyzeWrite(scope,archive);for(let path of paths)analyzeRead(scope,path);return""},"gzip gunzip bzip2 bunzip2 xz unxz z\
std":({args,scope})=>{let preservesInput=hasOption(args,"-c -t -l --stdout --test --list");for(let file of getOperands(args,
"-o"))(preservesInput?analyzeRead:analyzeWrite)(scope,file)},"unzip patch":call=>{let{program,args,scope}=call;if(hasOption(
args,program==="unzip"?"-l -t -p -v -Z -c":"--dry-run"))return"";program==="patch"&&analyzePatches(call,getOptionValues(
args,"-i --input"));let file=program==="patch"&&getOperands(args,"-p -i -d")[0];return file?analyzeWrite(scope,file):recordOpaqueWrite(
scope,getOptionValues(args,"-d")[0]),""},"aws gsutil gcloud docker kubectl rclone":({args,scope})=>{let index=args.findIndex(
arg=>isOneOf(arg,"cp sync rsync copy")),[source,target]=index<0?[]:getOperands(args.slice(index+1),"--profile --region -\
-exclude --include -n -c");source&&target&&isRemote(source)&&!isRemote(target)&&!isHelpOrDryRun(args)&&analyzeWrite(scope,
target)},"ssh-keygen":({args,scope})=>{let isReading=hasOption(args,"-l -y -F -R");for(let file of isReading?[]:getOptionValues(
args,"-f"))getOperandKind(scope,file)&&analyzeWrite(scope,file);return""}},NON_READING_OPTIONS=/key|ident|cert|cred|config|sign|pass|defaults|^-i$|exclude|ignore|^-[mtb]$|title|body$|message|grep|filter|search|out/i}});function predictMatches(scope,roots,names){return(roots.length?roots:["."]).flatMap(root=>{let specificNames=names.filter(
name=>name!=="*").slice(0,10),matches=(specificNames.length?listFilesRecursively(scope,resolveWordPath(scope,root)):[]).
filter(file=>specificNames.some(name=>matchesWildcard((0,import_node_path20.basename)(file),name)));return[`${root}/${specificNames.
includes(".git")?".git":UNKNOWN}`,...matches.slice(0,200)]})}function substitutePlaceholder(scope,words,placeholder,value){
return words.map(word=>{let segments=word.split(placeholder);return consumeSteps(scope,segments.length*value.length/200),
segments.join(value)})}function removeCommands(args){let isInCommand=!1;return args.filter(arg=>{let isFindArgument=!isInCommand;
return isInCommand=isInCommand?!isOneOf(arg,"; +"):isOneOf(arg,"-exec -execdir -ok -okdir"),isFindArgument})}function isCacheDirectory(scope,root){
let{userHome}=scope.state.hostEnv,path=resolveWordPath(scope,root);return path.startsWith(userHome)&&CACHE_DIRECTORY.test(
path.slice(userHome.length))}var import_node_path20,NON_FILTER_OPTIONS,CACHE_DIRECTORY,isDeletingCommand,FINDERS,init_find=__esm(
{"src/zones/programs/find.ts"(){"use strict";import_node_path20=require("node:path");init_analysis();init_file_access();
init_arguments();init_wildcard();init_builtins();NON_FILTER_OPTIONS="-mindepth -maxdepth -depth -d -xdev -mount -follow \
-print -print0 -printf -ls -delete -prune -not -a -and -o -or -true -type -name -iname -exec -execdir -ok -okdir",CACHE_DIRECTORY=
/^\/(\.cache|\.local\/state|Library\/(Caches|Logs))\/[^/]|^\/\.[\w-]+\/(.*\/)?_?(ca)?(caches?|logs?|te?mp|state)(\/|$)/;
isDeletingCommand=words=>!isOneOf(words[0],"echo printf grep rg git")&&words.some(word=>/^(\S*\/)?(rm|shred|unlink|rimraf)( |$)/.
test(word)),FINDERS={find:({args:rawArgs,scope},runner2)=>{let args=rawArgs.filter(arg=>!isOneOf(arg,"-H -L -P -E")),end=args.
findIndex(arg=>/^[-(!]/.test(arg)),roots=end<0?args:args.slice(0,end),isSkipped=index=>isOneOf(args[index-2],"! -not")||
args.slice(index+1,index+3).join(" ")==="-prune -o",names=args.filter((_,index)=>isOneOf(args[index-1],"-name -iname")&&
!isSkipped(index)),hasAction=args.some(arg=>isOneOf(arg,"-delete -exec -execdir -ok -okdir")),paths=predictMatches(scope,
roots,hasAction||names.some(name=>/env|pem|key/.test(name))?names:[]),expression=removeCommands(args),isFilter=(arg,index)=>!isOneOf(
expression[index-1],"! -not")&&expression[index+2]!=="-prune"&&(arg==="-type"?!/[fd]/.test(expression[index+1]??""):/^-[a-z]/.
test(arg)&&!isOneOf(arg,NON_FILTER_OPTIONS)),isNarrowed=names.some(name=>name!=="*")||expression.some(isFilter),isCacheCleanup=isNarrowed&&
roots.length>0&&roots.every(root=>isCacheDirectory(scope,root)),analyzeDeletion=()=>{for(let path of isNarrowed?paths:paths.
map(import_node_path20.dirname))analyzeRemoval(scope,path,isCacheCleanup?"file":"tree")};expression.includes("-delete")&&
analyzeDeletion();for(let index=0;index<args.length;index++){if(!isOneOf(args[index],"-exec -execdir -ok -okdir"))continue;
let commandStart=++index;for(;index<args.length&&!isOneOf(args[index],"; +");)index++;let words=args.slice(commandStart,
index);if(isDeletingCommand(words)&&analyzeDeletion(),!(isCacheCleanup&&words[0]==="rm"))for(let path of paths)runner2.classifyWords(
createSubshellScope(scope),substitutePlaceholder(scope,words,"{}",path))}return[...paths,...isNarrowed?[]:listGitDirectories(
scope,roots)].join(`
`)},"fd fdfind":({args,scope},runner2)=>{let index=args.findIndex(arg=>isOneOf(arg,"-x -X --exec --exec-batch")),paths=predictMatches(
scope,getOperands(index<0?args:args.slice(0,index),"-e -t -d -E").slice(1),[]),words=args.slice(index+1);for(let path of index<
0?[]:paths)runner2.classifyWords(createSubshellScope(scope),words.includes("{}")?substitutePlaceholder(scope,words,"{}",
path):[...words,path]);return paths.join(`
`)},"xargs parallel":({program,args,input=UNKNOWN,scope},runner2)=>{let[options,rest]=splitOptions(args,"-I -n -P -L -d \
-a -s -E -J -j --max-args --max-procs --delimiter --jobs"),separatorIndex=rest.indexOf(":::"),words=separatorIndex<0?rest:
rest.slice(0,separatorIndex),text=separatorIndex<0?parseFileReference(input)||hasOption(options,"-a")?UNKNOWN:input:rest.
slice(separatorIndex+1).join(`
`),placeholder=getOptionValues(options,"-I -J --replace")[0]||(words.some(word=>word.includes("{}"))?"{}":void 0),items=text.
split(placeholder?`
`:/\s+/).filter(Boolean),classifyLine=line=>program==="parallel"?runner2.classifyScript(createSubshellScope(scope),line.
join(" ")):runner2.classifyWords(createSubshellScope(scope),line);return words.length?placeholder?(items.length?items:[UNKNOWN]).
map(item=>classifyLine(substitutePlaceholder(scope,words,placeholder,item))).join(""):classifyLine([...words,...items]):
text}}}});function flagDiscard({scope,root},reason){let{hostEnv}=scope.state;root&&root!==hostEnv.findContainingCheckout(hostEnv.cwd)?.
root&&isTemporary(hostEnv,root)&&hostEnv.isCreatedInSession(root)&&hostEnv.getPathKind(`${root}/.git`)==="directory"||flagRule(
scope,"discard",reason,{checkout:root})}function flagDefaultBranchChange({scope,main:main2},branch,verb){branch!==void 0&&
matchesWildcard(main2,getShortBranchName(branch))&&flagRule(scope,"default-branch",`${verb} the default branch, ${main2}`)}
function classifyOverwrite(git,paths,fromCommit){let{scope,args,root}=git;if(hasOption(args,"--ours --theirs"))return;let stashedPaths=root&&
scope.state.selected.get(`${root} saved`)?.split("\0"),{created,writes,selected}=scope.state,isNewCheckout=root&&created.
has(root)&&![...writes].some(path=>path.startsWith(`${root}/`)),isSaved=stashedPaths&&(stashedPaths[0]===""||paths.length&&
paths.every(path=>stashedPaths.includes(resolveWordPath(scope,path))));if(!isNewCheckout&&!isSaved&&(consumeSteps(scope,
8e3),(!root||!paths.length||!paths.every(isKnown)||scope.state.hostEnv.hasChanges(scope.shell.cwd,paths,fromCommit||selected.
has(`${root} unstaged`)))&&flagDiscard(git,"overwrites uncommitted changes")),fromCommit)for(let path of paths)analyzeWrite(
scope,path)}function recordStashedPaths({scope,root,args},paths){hasOption(args,"-p --patch -S --staged --pathspec-from-\
file")||scope.state.callText.includes("||")||scope.state.selected.set(`${root} saved`,paths.map(path=>resolveWordPath(scope,
path)).join("\0"))}function classifyStash(git){let{scope,root,args,operands}=git,[verb="push",...paths]=args[0]?.startsWith(
"-")?["push",...operands]:operands;isOneOf(verb,"drop clear")?flagDiscard(git,"deletes stashed work"):isOneOf(verb,"push\
 save")?recordStashedPaths(git,verb==="push"?paths:[]):isOneOf(verb,"pop apply branch")&&scope.state.selected.delete(`${root}\
 saved`)}function classifyCheckout(git,isSwitch){let{scope,args,root,current}=git,createOptions="-b -B -c -C --orphan --\
create --force-create",[created]=getOptionValues(args,createOptions),[first,...otherOperands]=getOperands(args,createOptions),
separatorIndex=args.indexOf("--");if(hasOption(args,"-f --force --discard-changes")&&flagDiscard(git,"overwrites uncommi\
tted changes"),hasOption(args,"-B -C --force-create")&&flagDefaultBranchChange(git,created,"resets"),!isSwitch&&hasOption(
args,"-p --patch --pathspec-from-file")&&!otherOperands.length&&(first===void 0||!pathExists(git,first))){classifyOverwrite(
git,[":/"],first!==void 0);return}if(!isSwitch&&!created&&first!==void 0){let isPath=!hasRef(git,`refs/heads/${first}`)&&
(pathExists(git,first)||/[*]|^:|\.[a-z]+$/.test(first)),paths=separatorIndex>=0?args.slice(separatorIndex+1):isPath?[first,
...otherOperands]:otherOperands;if(paths.length){classifyOverwrite(git,paths,paths.length<=otherOperands.length);return}}
let{branches,selected}=scope.state,target=first==="-"?selected.get(`${root} -`):hasOption(args,"-t --track")?first?.replace(
/^[^/]+\//,""):first;!created&&first===void 0||(selected.set(`${root} -`,current??""),branches.set(`${root}`,hasOption(args,
"--detach")?void 0:created??target))}function classifyPush(git){let{scope,args,current}=git;if(hasOption(args,"-n --dry-\
run"))return;let[remote="",...refspecs]=getOperands(args,"-o --push-option --repo"),isDelete=hasOption(args,"-d --delete");
if(hasOption(args,"--tags --follow-tags --mirror")&&flagRule(scope,"publish","pushes tags"),hasOption(args,"--all --bran\
ches --mirror")&&flagDefaultBranchChange(git,git.main,"pushes to"),(hasOption(args,"-f --force --mirror --prune")||refspecs.
some(refspec=>refspec[0]==="+"))&&flagRule(scope,"discard","overwrites history on a remote"),/^(heroku|dokku)/.test(remote)||
isOneOf(remote,"staging")||hasProductionName([remote.split("/",1)[0]??""])){flagChange(scope,"deploy","deploys by pushin\
g",[isOneOf(remote,"heroku dokku")?"production":remote]);return}for(let refspec of refspecs.length||hasOption(args,"--ta\
gs")?refspecs:["HEAD"]){let destination=refspec.replace(/^\+/,"").split(":").at(-1)??"",target=isOneOf(destination,"HEAD\
 @")?current:destination,isTag=/^(refs\/)?tags\/|^tag$/.test(destination)||!isKnown(destination)&&/^v\uE000|^\uE000((\w+_)?(TAG|VERSION)(_NAME)?$|\(git_describe)/i.
test(destination)||hasRef(git,`refs/tags/${destination}`)||/^v?\d+\.\d+(\.\d+.*)?$/.test(destination)&&!hasRef(git,`refs\
/heads/${destination}`),isDeleted=isDelete||refspec[0]===":";isTag?flagRule(scope,"publish",`${isDeleted?"deletes":"push\
es"} a tag`):isDeleted?flagRule(scope,"discard","deletes a remote branch"):isOneOf(target,"production prod live")&&flagRule(
scope,"production",`pushes to the branch ${target}`),flagDefaultBranchChange(git,target,isDeleted?"deletes":"pushes to")}}
function isBranchSaved({scope,root},name){let{hostEnv,selected}=scope.state;return!root||!isKnown(name)||selected.has(`${root}\
 committed`)?!1:isMergedOrPushed(hostEnv,root,`refs/heads/${name}`)}function isHardResetLossless(git,target){let{scope,root,
current}=git,{hostEnv,writes,selected}=scope.state;return!root||[...writes].some(path=>`${path}/`.startsWith(`${root}/`))||
selected.has(`${root} committed`)||hostEnv.queryGit(root,["status","--porcelain","-unormal"])!==""?!1:!target||target===
"HEAD"||current!==void 0&&isBranchSaved(git,current)}function classifyBranch(git){let{args,operands,current}=git,isDelete=hasOption(
args,"-d -D --delete");if(hasOption(args,"-r --remotes"))return;if((hasOption(args,"-D")||isDelete&&hasOption(args,"-f -\
-force"))&&!(operands.length&&operands.every(name=>isBranchSaved(git,name)))&&flagDiscard(git,"deletes a branch that is \
neither merged nor pushed"),isDelete)for(let name of operands)flagDefaultBranchChange(git,name,"deletes");else if(hasOption(
args,"-m -M --move")){let[from,to]=operands.length>1?operands:[current,operands[0]];from!==to&&flagDefaultBranchChange(git,
hasRef(git,`refs/heads/${git.main}`)&&to===git.main?to:from,"renames")}else hasOption(args,"-f --force")&&flagDefaultBranchChange(
git,operands[0],"resets")}function classifyMerge(git,refs){refs.some(ref=>ref.startsWith("https://")&&ref.includes("/pul\
l/"))&&flagRule(git.scope,"default-branch","merges a pull request"),refs.some(ref=>!isUpstream(git,ref))&&flagDefaultBranchChange(
git,git.current,"merges into")}var getShortBranchName,isUpstream,hasRef,pathExists,flagHistoryRewrite,GIT_SUBCOMMANDS,init_git_subcommands=__esm(
{"src/zones/programs/git-subcommands.ts"(){"use strict";init_analysis();init_file_access();init_git_state();init_production();
init_arguments();init_wildcard();getShortBranchName=ref=>ref.replace(/^(refs\/)?heads\//,""),isUpstream=({main:main2},ref)=>isOneOf(
ref.replace(/^(refs\/)?remotes\//,""),`${main2} origin/${main2} upstream/${main2} origin/HEAD origin @{u} @{upstream} FE\
TCH_HEAD HEAD`),hasRef=({scope,root},ref)=>scope.state.selected.has(`${root} ${ref}`)||!!(root&&scope.state.hostEnv.hasRef(
root,ref)),pathExists=({scope},path)=>!!scope.state.hostEnv.getPathKind(resolveWordPath(scope,path));flagHistoryRewrite=
git=>flagDiscard(git,"rewrites or prunes history"),GIT_SUBCOMMANDS={push:classifyPush,branch:classifyBranch,checkout:git=>classifyCheckout(
git,!1),switch:git=>classifyCheckout(git,!0),merge:git=>classifyMerge(git,git.operands),pull:git=>classifyMerge(git,git.
operands.slice(1)),fetch:git=>{for(let[from,to]of git.operands.slice(1).map(refspec=>refspec.split(":")))isUpstream(git,
getShortBranchName(from??""))||flagDefaultBranchChange(git,to,"moves")},rebase:git=>{let[base,rebasedBranch=git.current]=getOperands(
git.args,"--onto -x --exec -X -s");base&&!isUpstream(git,base)&&flagDefaultBranchChange(git,rebasedBranch,"rewrites")},reset:git=>{
let[target,...paths]=git.operands;hasOption(git.args,"--hard")&&!isHardResetLossless(git,target)&&flagDiscard(git,"disca\
rds uncommitted changes"),git.scope.state.selected.set(`${git.root} unstaged`,""),target&&!paths.length&&!git.args.includes(
"--")&&!isOneOf(target,"HEAD @")&&!pathExists(git,target)&&!/\.[a-z]+$/.test(target)&&flagDefaultBranchChange(git,git.current,
"resets")},restore:git=>{let isStaged=hasOption(git.args,"-S --staged");isStaged&&git.scope.state.selected.set(`${git.root}\
 unstaged`,""),(!isStaged||hasOption(git.args,"-W --worktree"))&&classifyOverwrite(git,git.operands,isStaged||hasOption(
git.args,"-s --source"))},clean:git=>{hasOption(git.args,"-f --force")&&!hasOption(git.args,"-n --dry-run")&&flagDiscard(
git,"deletes untracked files")},stash:classifyStash,worktree:git=>{let[verb,path="."]=git.operands;if(verb==="add"&&recordCreatedPath(
git.scope,getOperands(git.args,"-b -B --reason")[1]??".","checkout"),verb==="add"&&!hasOption(git.args,"-d --detach")){let[
,directory=".",start]=getOperands(git.args,"-b -B --reason");git.scope.state.branches.set(resolveWordPath(git.scope,directory),
getOptionValues(git.args,"-b -B")[0]??start)}verb==="remove"&&hasOption(git.args,"-f --force")&&!isDisposableCheckout(git.
scope,resolveWordPath(git.scope,path))&&flagDiscard({...git,root:resolveWordPath(git.scope,path)},"deletes a worktree wi\
th its changes")},"update-ref":git=>{flagDefaultBranchChange(git,git.operands[0],"moves"),hasOption(git.args,"-d")&&git.
operands[0]?.startsWith("refs/heads/")&&flagDiscard(git,"deletes a branch that may not be merged")},subtree:git=>git.operands[0]===
"push"&&flagDefaultBranchChange(git,git.operands.at(-1),"pushes to"),"checkout-index":git=>hasOption(git.args,"-f --forc\
e")&&!git.args.some(arg=>arg.startsWith("--prefix"))&&classifyOverwrite(git,git.operands,!1),"read-tree":git=>hasOption(
git.args,"--reset")&&hasOption(git.args,"-u")&&flagDiscard(git,"discards uncommitted changes"),submodule:git=>git.operands[0]===
"deinit"&&hasOption(git.args,"-f --force")&&flagDiscard(git,"deletes a submodule with its changes"),prune:git=>hasOption(
git.args,"-n")||flagHistoryRewrite(git),"filter-branch":flagHistoryRewrite,"filter-repo":flagHistoryRewrite,reflog:git=>isOneOf(
git.operands[0],"expire delete")&&flagHistoryRewrite(git),gc:git=>git.args.some(arg=>/^--prune=(now|all)/.test(arg))&&flagHistoryRewrite(
git),tag:({scope,root,operands})=>scope.state.selected.set(`${root} refs/tags/${operands[0]}`,""),rm:git=>{let{scope,args,
operands}=git;if(!hasOption(args,"--cached -n")){hasOption(args,"-f --force")&&classifyOverwrite(git,operands,!1);for(let path of operands)
analyzeRemoval(scope,path,hasOption(args,"-r")?"move":"file")}},config:({scope,args,operands})=>{let index=operands.findIndex(
key=>key.toLowerCase()==="core.hookspath");index>=0&&(index<operands.length-1||operands[0]==="unset"||hasOption(args,"--\
unset --unset-all"))&&flagRule(scope,"guard","changes git's hooks")},credential:({scope,operands})=>operands[0]==="fill"&&
flagRule(scope,"secret","prints a stored password")}}});function recordGitWrites({scope,args,operands,root},subcommand){let isReadOnly=subcommand==="stash"?isOneOf(operands[0],
"list show"):isOneOf(subcommand,"clean apply add rm mv")&&hasOption(args,"-n --check --stat --numstat --summary");if((isOneOf(
subcommand,WRITING_SUBCOMMANDS)&&!isReadOnly||isOneOf(operands[0],findTableEntry(WRITING_OPERANDS,subcommand)??""))&&recordOpaqueWrite(
scope,root),subcommand==="worktree"&&isOneOf(operands[0],"remove move")&&recordOpaqueWrite(scope,operands[1]),subcommand===
"clone"){let[url="",directory]=getOperands(args,"-b --branch --depth -o --origin --filter -c --config --reference -j");recordOpaqueWrite(
scope,directory),recordCreatedPath(scope,directory??(0,import_node_path21.basename)(url,".git"),"checkout")}if(isOneOf(subcommand,
"commit merge cherry-pick rebase am revert")&&scope.state.selected.set(`${root} committed`,""),subcommand==="format-patc\
h"&&!hasOption(args,"--stdout")&&recordOpaqueWrite(scope,getOptionValues(args,"-o --output-directory")[0]),isOneOf(subcommand,
"diff log show archive"))for(let file of getOptionValues(args,subcommand==="archive"?"-o --output":"--output"))analyzeWrite(
scope,file)}function predictOutput({scope,args,root,current},subcommand){return hasOption(args,"--show-toplevel")?root:hasOption(
args,"--git-dir --git-common-dir")?root&&`${root}/.git`:hasOption(args,"--show-current")||isOneOf(subcommand,"rev-parse \
symbolic-ref")&&hasOption(args,"--abbrev-ref --short")&&args.includes("HEAD")?current:subcommand==="ls-files"||hasOption(
args,"--name-only")?`${scope.shell.cwd}/${UNKNOWN}`:void 0}var import_node_path21,WRITING_SUBCOMMANDS,EXTENSIONS,WRITING_OPERANDS,
SHORT_VALUE_OPTIONS,classifyGitCall,init_git=__esm({"src/zones/programs/git.ts"(){"use strict";import_node_path21=require("node:path");
init_analysis();init_file_access();init_production();init_arguments();init_wildcard();init_files2();init_git_subcommands();
WRITING_SUBCOMMANDS="add am apply checkout checkout-index cherry-pick clean commit merge mv pull read-tree rebase reset \
restore revert rm stash switch",EXTENSIONS="town ship flow spr lfs crypt secret obliterate delete-branch release pr crea\
te delete",WRITING_OPERANDS={bisect:"start good bad skip reset run",submodule:"add update deinit",subtree:"add pull merg\
e",lfs:"pull checkout track untrack",town:"hack sync append prepend switch ship",flow:"feature release hotfix bugfix","s\
parse-checkout":"set add init disable reapply"},SHORT_VALUE_OPTIONS={checkout:"bB",switch:"cC",worktree:"bB",branch:"u",
clean:"e",push:"o",restore:"s",stash:"m",merge:"msX",rebase:"sXx",tag:"mF"};classifyGitCall=(call,runner2)=>{let[options,
[subcommand="",...rawArgs]]=splitOptions(call.args,"-C -c --git-dir --work-tree --namespace --config-env --super-prefix \
--attr-source --shallow-file"),scope=getOptionValues(options,"-C --work-tree").reduce((parentScope,directory)=>createSubshellScope(
parentScope,{cwd:resolveWordPath(parentScope,directory)}),call.scope),{hostEnv,branches}=scope.state,{cwd}=scope.shell,isPlanned=(branches.
has(cwd)||scope.state.created.get(cwd)==="checkout")&&!hostEnv.getPathKind(cwd),existingRoot=scope.remoteTarget||!isKnown(
cwd)?void 0:hostEnv.findContainingCheckout(isPlanned?hostEnv.cwd:cwd)?.root,root=isPlanned?cwd:existingRoot,branchInfo=existingRoot?
hostEnv.getBranches(existingRoot):{current:void 0,main:"main"},args=splitAttachedValues(rawArgs,findTableEntry(SHORT_VALUE_OPTIONS,
subcommand)??"").map(arg=>arg.replace(/\uE000\([\w.:-]*\)/g,placeholder=>/symbolic-ref.*origin_HEAD|abbrev-ref_origin_HEAD|defaultBranchRef/.
test(placeholder)?branchInfo.main:placeholder)),searchOptions=isOneOf(subcommand,"log diff show")?"-S -G --grep":"",operands=getOperands(
args,subcommand==="branch"?"":`-m -F -X -s --message --source --strategy --strategy-option --depth ${searchOptions}`),gitCall={
scope,args,operands,root,get main(){return branchInfo.main},current:branches.has(`${root}`)?branches.get(`${root}`):branchInfo.
current};if(hasOption(args,"--help --dry-run")||args[0]==="-h")return UNKNOWN;consumeSteps(scope,operands.length*2);let isForced=subcommand===
"clean"&&options.some(option=>/requireforce=false/i.test(option));if(findTableEntry(GIT_SUBCOMMANDS,subcommand)?.(isForced?
{...gitCall,args:["-f",...args]}:gitCall),(isOneOf(subcommand,EXTENSIONS)||subcommand.startsWith("credential-"))&&runner2.
classifyWords(scope,[`git-${subcommand}`,...args]),subcommand==="api"&&runner2.classifyWords(scope,["gh",subcommand,...args]),
subcommand==="apply"&&hasOption(args,"-R --reverse")&&call.input?.startsWith(`${UNKNOWN}(git_diff`)&&!hasOption(args,"--\
cached --check")&&flagRule(scope,"discard","reverses uncommitted changes",{checkout:root}),subcommand==="mv"&&runner2.classifyWords(
scope,["mv",...operands]),subcommand==="submodule"&&operands[0]==="foreach"&&runner2.classifyScript(createSubshellScope(
scope),splitOptions(args.slice(args.indexOf("foreach")+1))[1].join(" ")),isOneOf(subcommand,"show cat-file"))for(let spec of operands)
spec.includes(":")&&analyzeRead(scope,spec.slice(spec.indexOf(":")+1));subcommand==="grep"&&runner2.classifyWords(scope,
["grep",...args]);let isSummary=hasOption(args,"--stat --numstat --shortstat --name-only --name-status --quiet")&&!hasOption(
args,"-p");return(isOneOf(subcommand,"add diff blame show")&&!isSummary||subcommand==="log"&&hasOption(args,"-p"))&&classifyOperands(
{...call,scope,args:operands}),isOneOf(subcommand,"apply am")&&!hasOption(args,"--check --stat --numstat --summary --cac\
hed")&&analyzePatches({...call,scope},operands.filter(file=>file!=="-")),recordGitWrites(gitCall,subcommand),isOneOf(subcommand,
"pull checkout switch reset")&&isProductionHost(scope)&&flagRule(scope,"production","changes the code on a production ho\
st"),predictOutput(gitCall,subcommand)??createUnknownOutput(["git",subcommand,...args])}}});var REQUESTS,READ_ONLY_REQUESTS,PAYMENT_BY_KEY,PAYMENT_BY_HOST,SECRET_URLS,init_requests=__esm({"src/zones/rules/request\
s.ts"(){"use strict";REQUESTS=[{rule:"default-branch",why:"merges a pull request",pattern:/^\w+ \S*(\/(pulls|merge_requests|pullrequests)\/[^/\s]+\/merge|\/merges)\b|^\w+ \S*graphql.*(mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest)/s},
{rule:"default-branch",why:"changes the default branch on the server",pattern:/^\w+ \S*\/(refs\/heads|branches)\/(main|master)\b/},
{rule:"discard",why:"deletes a remote branch",pattern:/^DELETE \S*\/(refs\/heads|repository\/branches)\//},{rule:"destro\
y",why:"deletes a repository",pattern:/^DELETE \S*(github\S{0,40}\/repos\/[^/\s]+|gitlab\S{0,40}\/projects)\/[^/\s]+\/? /},
{rule:"publish",why:"publishes or changes a release",pattern:/^\w+ \S*git(hub|lab)\S{0,200}\/releases(?!\/generate-notes)|^\w+ (upload\.pypi\.org|registry\.npmjs\.org\/[^-]|crates\.io|rubygems\.org)/},
{rule:"publish",why:"makes a repository public",pattern:/^\w+ (?!\S*\/(issues|pulls|merge_requests)\b)\S*git(hub|lab).{0,500}(visibility\W{1,4}public|private\W{1,4}false)/},
{rule:"publish",why:"buys a domain or changes DNS",pattern:/^\w+ (\S*(dns_records|\/dns[_/]|\/rrsets?|\/(domains|zones)\/[^/\s]+\/records|\/domains\/(purchase|buy|register))|api\.(godaddy|namecheap|gandi|dnsimple|porkbun))/},
{rule:"destroy",why:"destroys infrastructure",pattern:/^DELETE (api\.(digitalocean|hetzner|linode|heroku|vercel|netlify|render|machines|cloudflare|supabase)\.|\S*\.googleapis\.com)/},
{rule:"flags",why:"changes a feature flag",pattern:/^\w+ \S*(launchdarkly|unleash|flagsmith|statsigapi\.net\/console|growthbook|configcat|split\.io|flipt|devcycle|optimizely|feature[_-]?flags[/ ]|\/api\/admin\/\S{0,200}features\/|\/api\/v2\/flags)/i},
{rule:"deploy",why:"starts a deploy",pattern:/^\w+ (api\.(vercel|netlify|render|heroku|cloudflare)\.com\S*(deploy|build_hooks|builds|dynos|formation)|\S*\/workflows\/[^/\s]{0,40}deploy)/},
{rule:"data",why:"changes a database's data",pattern:/^\w+ \S*(\/(_delete_by_query|_update_by_query|_bulk|_reindex|_doc\b|_update\/)|\.supabase\.co\/rest\/|\.firebaseio\.com|firestore\.googleapis\.com(?!\S*:(runQuery|batchGet))|\.algolia\.net\/\S*\/(clear|batch))|^(DELETE|PUT) \S*:(9200|5984|7700|8108|6333)\//}],
READ_ONLY_REQUESTS=/^POST \S*\/(_?search|_count|_msearch|query|login|oauth2?\/token|health\w*|evaluate|evaluation)\b|^POST \S*graphql(?!.*mutation)/s,
PAYMENT_BY_KEY=/stripe|api\.(mollie|razorpay|paystack|lemonsqueezy|mercadopago|flutterwave)\.|recurly\.com/i,PAYMENT_BY_HOST=
/(paypal|paddle|braintreegateway|braintree-api|squareup(sandbox)?|adyen(payments)?|gocardless|chargebee|klarna|wise|transferwise|[.]checkout|coinbase|dwolla|revolut|mercury|airwallex|payoneer|worldpay|cybersource|sumup|gumroad|revenuecat|fastspring)\.com$|(^|\.)(polar\.sh|authorize\.net)$/,
SECRET_URLS=/^[^/]{0,60}(vault[^/]{0,100}|:8200)\/v1\/(?!sys\/)|\/v1\/secret\/|api\.doppler\.com\S{0,100}secrets|secretmanager\.googleapis\S{0,300}:access|\.vault\.azure\.net\/secrets\/|security-credentials\/.|service-accounts\/[^/]{1,100}\/token/i}});function flagPayment(scope,operation,isLive){isLive&&MONETARY_OPERATION.test(operation)?flagRule(scope,"money","moves mo\
ney or changes prices or subscriptions in live mode"):flagRule(scope,"production",`changes data at a payment provider ${isLive?
"in live mode":"with a key that may be a live one"}`)}var MONETARY_OPERATION,isTestMode,VALUE_OPTIONS,READ_VERBS,classifyStripeCall,
init_payments=__esm({"src/zones/programs/payments.ts"(){"use strict";init_analysis();init_production();init_arguments();
init_wildcard();MONETARY_OPERATION=/refund|charge|pay(out|ment|\b)|transfer|price|subscription|invoice|plan|coupon|promotion|credit|topup|capture|order|transaction|adjustment|checkout|dispute|balance|billing|discount|reversal/i,
isTestMode=names=>names.some(name=>/(?<![a-z])(test|sandbox|sdbx|playground)(?![a-z])/i.test(name));VALUE_OPTIONS="--api\
-key -p --project-name -d --stripe-account --stripe-version --color --config --log-level",READ_VERBS="list retrieve sear\
ch get logs listen login logout config status open samples resources version completion upcoming create_preview",classifyStripeCall=
({args,scope})=>{let words=getOperands(args,VALUE_OPTIONS).slice(0,3),{env}=scope.state.hostEnv,key=(getOptionValues(args,
"--api-key")[0]??scope.shell.variables.STRIPE_API_KEY??(scope.remoteTarget?"":env.STRIPE_API_KEY))?.replace(/^\uE000(\w+).*/,
(unknown,name)=>env[name]??unknown)??"",keys=[key,...getOptionValues(args,"-p --project-name"),...listContextNames(scope,
"money").filter(name=>/^STRIPE/.test(name))],isLive=hasOption(args,"--live")||hasProductionName(keys),isUnknownMode=!isKnown(
key)&&!isTestMode([key]);(isLive||isUnknownMode)&&!isHelpOrDryRun(args)&&!words.some(word=>isOneOf(word,READ_VERBS)||word.
startsWith("list_"))&&flagPayment(scope,[...words,...args.filter(arg=>/^--\S*price/.test(arg))].join(" "),isLive)}}});function classifyApiCommit(scope,request){let{hostEnv}=scope.state,{main:main2}=hostEnv.getBranches(hostEnv.findContainingCheckout(
hostEnv.cwd)?.root??"/"),branch=/(?:[ ?&]branch=|"branch": ?")(?:refs\/heads\/)?([^\s"&]+)/.exec(request)?.[1]??main2;isOneOf(
branch,`${main2} main master`)&&flagRule(scope,"default-branch","commits to the default branch on the server")}function classifyRequest({
scope,input},{method,urls,body,keys}){let payload=[...body.slice(0,50),input??""].map(text=>text.slice(0,2e3)).join(" ").
slice(0,2e3);for(let url of urls){consumeSteps(scope,50);let address=url.replace(/^\w+:\/\//,"").slice(0,500),host=address.
split("/",1)[0]??"",line=`${method.toUpperCase()} ${address} ${payload}`;if(SECRET_URLS.test(address)&&flagRule(scope,"s\
ecret","reads or changes a secret manager's values"),(COMMENT_URLS.test(address)||!isKnown(address))&&classifyCommentRequest(
scope,body,input),/^(GET|HEAD|OPTIONS) /.test(line)||READ_ONLY_REQUESTS.test(line))continue;let credentials=[...keys,/@/.
test(host)?host:""],hasLiveKey=credentials.some(key=>/\b[sr]k_live_/.test(key)),row=REQUESTS.find(({pattern})=>pattern.test(
line));if(COMMIT_URLS.test(address))classifyApiCommit(scope,`${address} ${body.join(" ")} ${input??""}`);else if(PAYMENT_BY_HOST.
test(host))isTestMode([host.replace("squareup","")])||flagPayment(scope,line,!0);else if(PAYMENT_BY_KEY.test(host)||hasLiveKey){
let isLive=hasProductionName(credentials);(isLive||!isTestMode([...credentials,host]))&&flagPayment(scope,line,isLive)}else if(row&&
isOneOf(row.rule,"flags deploy data")){let environments=payload.match(/env\w{0,20}\W{1,5}[\w-]+|"prod(uction)?"/gi)??[];
flagChange(scope,row.rule,row.why,[address.replace(/\/(features|flags\/[^/]+)\/[^/]+/,""),...environments])}else row&&!/^(localhost|127\.0\.0\.1)\b/.
test(host)?flagRule(scope,row.rule,row.why):host.endsWith(":8123")?flagEffect(scope,getSqlEffect(payload),[host],!0):hasProductionName(
[host,...scope.remoteTarget?listContextNames(scope,"production"):[]])&&flagRule(scope,"production","sends a change to pr\
oduction")}}function classifyTransfer(call,request,outputFiles){let{program,scope}=call,output=removeTaint(createUnknownOutput(
[program,...request.urls]));for(let text of request.body)analyzeRead(scope,/^[\w.[\]-]*=?[@<]([^;]+)/.exec(text)?.[1]?.replace(
/^~/,scope.state.hostEnv.userHome)??"");for(let file of outputFiles)analyzeWrite(scope,file),scope.state.written.set(resolveWordPath(
scope,file),output);return classifyRequest(call,request),output}var import_node_path22,COMMIT_URLS,COMMENT_URLS,CURL_BODY_OPTIONS,
CURL_AUTH_OPTIONS,HTTP_CLIENTS,init_http=__esm({"src/zones/programs/http.ts"(){"use strict";import_node_path22=require("node:path");
init_analysis();init_database_queries();init_file_access();init_production();init_requests();init_secret_flow();init_arguments();
init_wildcard();init_comments();init_payments();COMMIT_URLS=/\/repos\/[^?]+\/contents\/|\/projects\/[^?]+\/repository\/(files\/|commits\/?(\?|$))/,
COMMENT_URLS=/\/issues\/[^?]+\/comments|\/graphql\b/;CURL_BODY_OPTIONS="-d --data --data-raw --data-binary --data-urlenc\
ode --json -F --form",CURL_AUTH_OPTIONS="-H --header -u --user --oauth2-bearer",HTTP_CLIENTS={curl:call=>{let args=call.
args.flatMap(arg=>/^(-[a-zA-Z]{0,6}X)([A-Z]{3,7})$/.exec(arg)?.slice(1)??arg),valueOptions=`${CURL_BODY_OPTIONS} ${CURL_AUTH_OPTIONS}\
 -X --request -o --output -T --upload-file -w --write-out -m --max-time -A -b -c -e -x --retry --connect-timeout --cert \
--key --cacert`,urls=[...getOperands(args,`${valueOptions} --url --output-dir`),...getOptionValues(args,"--url")],uploads=getOptionValues(
args,"-T --upload-file").map(file=>`@${file}`),body=[...getOptionValues(args,CURL_BODY_OPTIONS),...uploads],[method]=getOptionValues(
args,"-X --request"),directory=getOptionValues(args,"--output-dir")[0],outputFiles=(hasOption(args,"-O --remote-name")?urls.
map(url=>(0,import_node_path22.basename)(url)):getOptionValues(args,"-o --output")).map(name=>directory?`${directory}/${name}`:
name),defaultMethod=body.length&&!hasOption(args,"-G --get")?"POST":"GET";return classifyTransfer(call,{method:method??defaultMethod,
urls,body,keys:getOptionValues(args,CURL_AUTH_OPTIONS)},outputFiles)},wget:call=>{let{args}=call,urls=getOperands(args,"\
-O --output-document -P --directory-prefix --header --method --post-data --post-file"),body=[...getOptionValues(args,"--\
post-data --body-data"),...getOptionValues(args,"--post-file --body-file").map(file=>`@${file}`)],explicitOutputs=args.some(
arg=>/^-\w*O-$|^--spider$/.test(arg))?["-"]:getOptionValues(args,"-O --output-document"),outputFiles=explicitOutputs.length?
explicitOutputs:urls.map(url=>`${getOptionValues(args,"-P --directory-prefix")[0]??"."}/${(0,import_node_path22.basename)(
url)}`);return classifyTransfer(call,{method:getOptionValues(args,"--method")[0]??(body.length?"POST":"GET"),urls,body,keys:getOptionValues(
args,"--header --user")},outputFiles)},"http https xh":call=>{let words=getOperands(call.args,"-a --auth -A -o"),method=/^(get|head|post|put|patch|delete)$/i.
test(words[0]??"")?words.shift():void 0,body=words.slice(1).filter(item=>/^[\w.[\]-]*(:?=(?!=)|@)/.test(item)),keys=[...getOptionValues(
call.args,"-a --auth"),...words.filter(item=>/^[\w-]+:(?![=/])/.test(item))];return classifyTransfer(call,{method:method??
(body.length?"POST":"GET"),urls:words.slice(0,1),body,keys},[])},"gh glab":call=>{let[subcommand,...args]=call.args;if(subcommand!==
"api")return;let fields="-f -F --field --raw-field",body=[...getOptionValues(args,fields),...getOptionValues(args,"--inp\
ut").map(file=>`@${file}`)],path=getOperands(args,`${fields} --input -X --method -H --header -q --jq`)[0]?.replace(/^\//,
""),method=getOptionValues(args,"-X --method")[0]??(body.length?"POST":"GET");return classifyTransfer(call,{method,urls:[
`${call.program==="gh"?"github":"gitlab"}/${path}`],body,keys:[]},[])}}}});function extractStringLiterals({program,scope},source){let strings=[],comment=isOneOf(program,"python ruby perl")?"#":"/\
/",tokenPattern=new RegExp(String.raw`${comment}.*|(?:\b[rbfRBF]{1,2})?(?:("""|'''|\x60)((?:\\[^]|[^])*?)(?:\1|$)|(["'])((?:\\.|.)*?)(?:\3|(?=\n)|$))`,
"g"),text=source.replace(tokenPattern,(_all,_long,long,_short,short)=>(long??short)===void 0?"":STRING_PLACEHOLDER+(strings.
push(long??short)-1));return{scope,text,strings,variables:new Map}}function parseExpressions({scope},text,offset,terminators=""){
let expressions=[""],depth=0;for(let char of text.slice(offset,offset+400)){if("([{".includes(char)&&depth++,")]}".includes(
char)?--depth<0:!depth&&terminators.includes(char))break;char===","&&!depth?expressions.push(""):expressions[expressions.
length-1]+=char}return consumeSteps(scope,expressions.join().length/25),expressions.map(expression=>expression.trim())}function getReceiver(text,dotIndex){
let index=dotIndex,depth=0;for(;index>Math.max(0,dotIndex-200);index--){let char=text[index-1]??"";if(char===")")depth++;else if(depth?
char==="("&&--depth<0:!/[\w.]/.test(char))break}return text.slice(index,dotIndex)}function evaluatePaths({scope,strings,
variables},expression=""){let{userHome}=scope.state.hostEnv,words=expression.replace(/require\(\uE002\d+\)/g,"").match(/\uE002\d+|[\w.]+/g)??
[];consumeSteps(scope,.2+words.length/2);let segments=words.flatMap(word=>{let string3=word[0]===STRING_PLACEHOLDER?strings[Number(
word.slice(1))]?.slice(0,500):void 0,last=word.slice(word.lastIndexOf(".")+1);return variables.has(word)?[variables.get(
word)??[]]:string3==="HOME"||isOneOf(last,"HOME home homedir")?[[userHome]]:isOneOf(last,"cwd getcwd")?[[scope.shell.cwd]]:
string3!==void 0?[[string3.replace(/^~(?=\/|$)/,userHome).replace(/[$#]?\{[^{}]*\}/g,UNKNOWN)]]:isOneOf(last,PATH_FUNCTIONS)?
[]:[[UNKNOWN]]}),separator=expression.includes("+")?"":"/",[first=[],...rest]=segments;return rest.reduce((paths,segment)=>paths.
flatMap(path=>segment.map(end=>(path+separator+end).slice(0,1e3))).slice(0,20),first)}function classifyFunctionCall(code,name,nameEnd,runner2){
let{scope,text,strings}=code,[first="",...otherArgs]=parseExpressions(code,text,nameEnd+1),method=name.slice(name.lastIndexOf(
".")+1),getReceiverPaths=()=>evaluatePaths(code,getReceiver(text,nameEnd-method.length-1)),analyzePaths=(paths,analyzePath)=>{
for(let path of paths)/[^\uE000/]/.test(path)?analyzePath(scope,path):analyzePath===analyzeWrite&&classifyComputedWrite(
scope,path)},string3=/^\uE002\d+$/.test(first)?strings[Number(first.slice(1))]:void 0,equivalent=COMMAND_EQUIVALENTS.find(
([pattern])=>pattern.test(name));if(isOneOf(method,"open fopen")){let isMethod=name.includes(".")&&!/^(File|io|codecs|gzip|fs)\./.
test(name),[mode=""]=evaluatePaths(code,(isMethod?first:otherArgs[0])?.replace(/^mode ?=/,""));analyzePaths(isMethod?getReceiverPaths():
evaluatePaths(code,first),/^([wax][bt]?\+?|r[bt]?\+)$/.test(mode)?analyzeWrite:analyzeRead)}else if(READ_FUNCTIONS.test(
name))analyzePaths(evaluatePaths(code,first),analyzeRead);else if(name==="require"&&string3?.endsWith(".json"))analyzeRead(
scope,string3);else if(WRITE_FUNCTIONS.test(name))analyzePaths(evaluatePaths(code,first),analyzeWrite);else if(equivalent){
let[,operandCount,...words]=equivalent,target=operandCount===2?evaluatePaths(code,otherArgs[0]).slice(0,1):[];for(let path of evaluatePaths(
code,first))isKnown(path)&&runner2.classifyWords(scope,[...words,path,...target])}else if(isOneOf(method,"read_text read\
_bytes"))analyzePaths(getReceiverPaths(),analyzeRead);else if(isOneOf(method,"write_text write_bytes unlink"))analyzePaths(
getReceiverPaths(),analyzeWrite);else if(isOneOf(method,"load_dotenv dotenv_values")||method==="config"&&/^\{ ?path:/.test(
first))analyzePaths(evaluatePaths(code,first).filter(path=>!isEnvFile(path)),loadFile);else if(method==="call_command"&&
string3)runner2.classifyWords(scope,["django-admin",string3]);else if(SPAWN_FUNCTIONS.test(name)){let list=[first,otherArgs[0]].
find(arg=>arg?.startsWith("[")),words=list?[...string3?[string3]:[],...evaluateList(code,list)]:[];words[0]&&isKnown(words[0])?
runner2.classifyWords(createSubshellScope(scope),words):string3&&runner2.classifyScript(createSubshellScope(scope),string3)}else if(isOneOf(
method,"flushall flushdb flushAll flushDb deleteMany updateMany delete_many update_many drop_all drop_database dropDatab\
ase"))flagEffect(scope,"change",strings.slice(0,50).filter(word=>!/\s/.test(word)));else if(string3&&isOneOf(method,"exe\
cute executemany executescript query")&&SQL.test(string3)){if(strings.includes(":memory:"))return;consumeSteps(scope,strings.
length/10);let names=strings.filter(word=>!/\s/.test(word)||word.includes("host="));flagEffect(scope,getSqlEffect(string3),
names)}}function classifyInlineCode(call,source,runner2){consumeSteps(call.scope,source.length/50);let code=extractStringLiterals(
{...call,scope:createSubshellScope(call.scope)},source),{scope,text,strings,variables}=code;if((/urlopen|requests\.get|b64decode|fetch\(|atob\(/.
test(text)||strings.includes("base64"))&&/(?<![.\w])(exec|eval)\(/.test(text)&&flagRule(scope,"unreadable","runs code th\
at it downloads or decodes"),strings.some(string3=>/^[sr]k_live_/.test(string3))||/STRIPE\w{0,20}_(LIVE|PROD)/.test(source)){
let mutationCall=/\w{1,40}\.(create|update|modify|cancel|del|delete|capture|pay)\(/.exec(text);mutationCall&&flagPayment(
scope,mutationCall[0],!0)}let statementPattern=/(?<![\w.])(?:([\w.]{1,80})\(|(\w{1,80}) ?=(?![=>])|(\w{1,80}) (?:in|of) (?=[\w[(]))/g;
for(let{0:matchText,1:functionName,2:assignedVariable,3:loopVariable,index}of text.matchAll(statementPattern)){let matchEnd=index+
matchText.length;if(consumeSteps(scope,2),functionName)classifyFunctionCall(code,functionName,matchEnd-1,runner2);else if(assignedVariable)
variables.set(assignedVariable,evaluatePaths(code,parseExpressions(code,text,matchEnd,`;
`)[0]));else if(loopVariable){let list=text.slice(matchEnd,matchEnd+400);variables.set(loopVariable,/^[[(]/.test(list)?evaluateList(
code,list):[UNKNOWN])}}}function findPrintedVariables(source){return Array.from(source.matchAll(PRINTED_VARIABLE),([,property,
key])=>property??key?`${UNKNOWN}${property??key}
`:ENVIRONMENT).join("")}var STRING_PLACEHOLDER,PATH_FUNCTIONS,evaluateList,READ_FUNCTIONS,WRITE_FUNCTIONS,SPAWN_FUNCTIONS,
SQL,COMMAND_EQUIVALENTS,PRINTED_VARIABLE,init_inline_code=__esm({"src/zones/programs/inline-code.ts"(){"use strict";init_analysis();
init_computed_paths();init_database_queries();init_file_access();init_paths();init_secret_flow();init_wildcard();init_payments();
STRING_PLACEHOLDER="\uE002";PATH_FUNCTIONS="Path join resolve str expanduser expand_path abspath env environ ENV getenv";
evaluateList=(code,list="")=>parseExpressions(code,list,1).flatMap(expression=>evaluatePaths(code,expression).slice(0,1)),
READ_FUNCTIONS=/(^|\.)(read(Text)?File(Sync)?|createReadStream|file_get_contents|readfile|read|readlines)$/,WRITE_FUNCTIONS=
/(^|\.)((write|append)File(Sync)?|writeTextFile|createWriteStream|file_put_contents)$|^(File|IO|Bun)\.write$/,SPAWN_FUNCTIONS=
/(^|\.)(system|execSync|popen|shell_exec|execFileSync|spawnSync)$|^subprocess\./,SQL=/\b(from|into|set|table|truncate|index|schema|database)\b/i,
COMMAND_EQUIVALENTS=[[/(^|\.)(rmtree|rmSync|rmdirSync|removeSync|rm_rf|rm_r|remove_tree|remove_dir)$|(^|\.)(fs|fsp|promises)\.rm$|^Deno\.remove$/,
1,"rm","-r"],[/^(os\.(remove|unlink)|File\.delete|unlink)$|(^|\.)unlinkSync$/,1,"rm"],[/^(shutil\.copy\w*|FileUtils\.cp\w*)$|(^|\.)(copyFile|cp)Sync$/,
2,"cp"],[/^(shutil\.move|os\.(rename|replace)|FileUtils\.mv)$|(^|\.)renameSync$/,2,"mv"],[/(^|\.)chdir$/,1,"cd"]];PRINTED_VARIABLE=
/\b(?:print|puts|log|write|echo)[( ] ?(?:["'][^"'\n]{0,80}["'] ?[,+] ?)?(?:process\.env|os\.environ(?:\.get)?|(?:os\.)?getenv|\$?ENV)(?:\.(\w+)|[[({]["']?(\w+)["']?(?:, ?["'][^"'\n]{0,80}["'])?[\])}])? ?(?=[),;\n]|\|\||\?\?|or |$)/g}});function getActionWords(name){let words=splitIdentifier(name.slice(0,200).replace(/\.(sh|bash|[cm]?[jt]s|py|rb|php|pl)\b/,
""));return isOneOf(words[0],READ_ONLY_VERBS)&&!words.includes("and")?[]:words.filter((word,index)=>{let previous=words[index-
1],next=words[index+1];return isOneOf(previous,"random rng")?!1:!isOneOf(word,AMBIGUOUS_WORDS)||!previous||!next||[previous,
next].some(adjacentWord=>isOneOf(adjacentWord,ACTION_CONTEXT))})}function classifyByName(scope,name,args){let words=getActionWords(
name),hasWord=choices=>words.some(word=>isOneOf(word,choices)),isTest=isOneOf(words[0],"test tests")||/[._]test\.\w+$/.test(
name)||hasWord("test tests")&&!hasWord("db migrate seed"),hasAction=hasWord("and")||isOneOf(words[0],"deploy");if(isHelpOrDryRun(
args)||isTest||isOneOf(args[0],READ_ONLY_WORDS)||hasWord(READ_ONLY_WORDS)&&!hasWord("and")||isOneOf(words[0],"build comp\
ile bundle package prepare")&&!hasAction&&!hasWord("deploy publish")||name==="migration"&&args.some(arg=>/^name=/i.test(
arg)))return;let names=[name.replace(/([a-z])([A-Z])/g,"$1 $2"),...omitFreeTextArguments(args)],formatReason=effect=>`ru\
ns ${name.slice(0,80)}, which by its name ${effect}`,isDatabase=hasWord("db database schema");hasWord("migrate migration\
 migrations migrator seed seeds seeder reseed")||isDatabase&&hasWord("reset rollback drop push setup restore wipe upgrad\
e nuke destroy")?flagChange(scope,"migration",formatReason("changes a database"),names):hasWord("destroy teardown")&&!hasWord(
"cache local test tmp dist build")?flagRule(scope,"destroy",formatReason("destroys infrastructure")):hasWord("deploy red\
eploy ship rollout promote provision rollback")||hasWord("apply")&&hasWord("tf terraform infra k8s")?flagChange(scope,"d\
eploy",formatReason("deploys"),names):hasWord("publish release")||hasWord("push")&&hasWord("docker image images")?hasWord(
"staging preview dev")||hasProductionName(names)?flagChange(scope,"deploy",formatReason("deploys"),names):hasWord("local\
 build")||flagRule(scope,"publish",formatReason("publishes")):hasWord("restart scale push apply reset wipe purge drop de\
lete backfill truncate")&&hasProductionName([...names,...scope.context,...scope.shell.exported])&&flagRule(scope,"produc\
tion",formatReason("changes production"))}function classifyScriptFile({args,scope,program},file,runner2){let text=scope.
state.written.get(resolveWordPath(scope,file)),isShell=isOneOf(program,"sh bash zsh dash source .")||file.endsWith(".sh");
if(text?.startsWith(`${UNKNOWN}(`)&&/^.\((curl|wget|base64|xxd|http)/.test(text))flagRule(scope,"unreadable","runs a fil\
e that it has just downloaded or decoded");else if(text&&isKnown(text)&&isShell)runner2.classifyScript(createSubshellScope(
scope,{parameters:args}),text);else if(isOneOf(args[0],"eval rpc")&&/Release\.(migrate|rollback|seed)/.test(args[1]??""))
classifyByName(scope,"migrate",[file]);else if(!/^(\.\/)?(tests?|specs?|__tests__)\//.test(file)){let verb=/^[a-z][a-z:-]*$/.
test(args[0]??"")&&!/^\/(usr|s?bin|opt)\/|\/\.?bin\/.*[^h]$/.test(file)?` ${args[0]}`:"";classifyByName(scope,(0,import_node_path23.basename)(
file)+(isOneOf(args[0],"deploy migrate seed publish rollback destroy reset")?verb:""),args)}}var import_node_path23,READ_ONLY_WORDS,
READ_ONLY_VERBS,AMBIGUOUS_WORDS,ACTION_CONTEXT,init_names=__esm({"src/zones/programs/names.ts"(){"use strict";import_node_path23=
require("node:path");init_analysis();init_file_access();init_paths();init_production();init_arguments();init_wildcard();
READ_ONLY_WORDS="check checks lint status plan dry dryrun list diff logs log help validate verify info show history pend\
ing spec notes changelog generate gen new create make config template smoke summary report stats url",READ_ONLY_VERBS="w\
ait await watch poll monitor print count get read find fetch parse extract compute calculate detect inspect analyze anal\
yse audit compare measure report summarize render format is has should can assert describe explain preview simulate benc\
h benchmark eval plot debug notify",AMBIGUOUS_WORDS="seed seeds release migration migrations ship rollout",ACTION_CONTEXT=
"run do apply and then db database data prod production staging dev local cut prisma"}});function isShellSetupCode(code){let[,program,rest]=/^\uE000\((?:[\w.-]*_bin_)?([a-z-]+)([\w.:-]*)\)$/.exec(code.trim().slice(
0,500))??[];return isOneOf(program,SETUP_TOOLS)||/[_-]completions?_|_env_activate|_shell-?(hook|env)/.test(rest??"")&&!isOneOf(
program,"curl wget")}function flagUnknownCode({scope}){return flagRule(scope,"unreadable","runs code that is known only \
at run time"),UNKNOWN}function classifyShellCode(call,code,runner2,input){return isShellSetupCode(code)?"":code.trimStart().
startsWith(UNKNOWN)?flagUnknownCode(call):runner2.classifyScript(call.scope,code,input)}function classifyInterpretedCode(call,code,runner2){
return code.trimStart().startsWith(UNKNOWN)?flagUnknownCode(call):(classifyInlineCode(call,code,runner2),findPrintedVariables(
code)||UNKNOWN)}function classifyPipedCode(call,code,runner2,classifyCode){let file=code&&parseFileReference(code);return file&&
classifyScriptFile(call,file,runner2),code===void 0||file?UNKNOWN:classifyCode(code)}var import_node_path24,SETUP_TOOLS,
classifyShellCall,VALUE_OPTIONS2,classifyInterpreterCall,RECORD_MUTATION,INTERPRETERS,init_interpreters=__esm({"src/zone\
s/programs/interpreters.ts"(){"use strict";import_node_path24=require("node:path");init_analysis();init_file_access();init_production();
init_arguments();init_wildcard();init_files2();init_inline_code();init_names();init_payments();SETUP_TOOLS="ssh-agent di\
renv pyenv rbenv nodenv goenv jenv fnm nvm brew mise rtx asdf conda mamba micromamba starship zoxide opam luarocks dirco\
lors minikube docker-machine keychain atuin fzf pyenv-virtualenv-init register-python-argcomplete dbus-launch oh-my-posh\
 gpg-agent thefuck perlbrew plenv swiftenv devbox";classifyShellCall=(call,runner2)=>{let isSourced=isOneOf(call.program,
"source ."),[options,[first,...rest]]=splitOptions(call.args,"-o -O --rcfile");if(hasOption(options,"-n --version --help"))
return"";let isInline=hasOption(options,"-c"),innerCall={...call,args:rest,scope:isSourced?call.scope:createSubshellScope(
call.scope,{parameters:rest.slice(isInline?1:0)})};if(isInline)return classifyShellCode(innerCall,first??"",runner2,call.
input);let classifyCode=code=>classifyShellCode(innerCall,code,runner2);return first?.startsWith("/dev/fd/")?classifyPipedCode(
innerCall,first.slice(8),runner2,classifyCode):first===void 0||isOneOf(first,"- /dev/stdin")||hasOption(options,"-s")?classifyPipedCode(
innerCall,call.input,runner2,classifyCode):(0,import_node_path24.basename)(first)==="mithra"?runner2.classifyWords(call.
scope,[first,...rest]):(isSourced&&loadFile(call.scope,first),classifyScriptFile(innerCall,first,runner2),UNKNOWN)},VALUE_OPTIONS2=
"-r --require --import --loader --env-file --experimental-loader -W -X -I -d --config --project --tsconfig",classifyInterpreterCall=
(call,runner2)=>{let{program,scope,input}=call;if(program==="deno"&&call.args[0]==="eval")return classifyInterpretedCode(
call,call.args.at(-1)??"",runner2);let args=isOneOf(program,"deno go tsx")&&isOneOf(call.args[0],"run watch")?call.args.
slice(1):call.args;if(isOneOf(program,"deno go")&&args===call.args)return;let inlineOptions={python:"-c",php:"-r",perl:"\
-e -E",ruby:"-e"}[program]??"-e -p --eval --print",moduleIndex=program==="python"?args.findIndex(arg=>arg.startsWith("-m")):
-1;if(moduleIndex>=0&&!getOperands(args.slice(0,moduleIndex),VALUE_OPTIONS2).length)return runner2.classifyWords(scope,[
args[moduleIndex]?.slice(2)??"",...args.slice(moduleIndex+1)].filter(Boolean),input);let[options,[file,...rest]]=splitOptions(
args,`${inlineOptions} ${VALUE_OPTIONS2}`),[code]=getOptionValues(options,inlineOptions);if(hasOption(options,"--test --\
check --version")||program==="php"&&hasOption(options,"-l -S"))return UNKNOWN;if(isOneOf(program,"ruby perl")&&options.some(
option=>/^-w?cw?$/.test(option)))return UNKNOWN;if(code!==void 0&&file&&/\bexec\b[ (]*(\{[^}]*\} *)?[@*]ARGV/.test(code))
return runner2.classifyWords(createSubshellScope(scope),[file,...rest].slice(code.match(/\bshift\b/g)?.length??0),input);
if(code!==void 0){let inPlace=options.some(option=>/^-[0alnpsw]{0,4}i/.test(option));if(isOneOf(program,"perl ruby"))for(let path of file?
[file,...rest]:[])(inPlace?analyzeWrite:analyzeRead)(scope,path);else classifyOperands({...call,args:args.filter(arg=>arg!==
code)});let isPrinted=program==="node"&&hasOption(options,"-p --print");return classifyInterpretedCode(call,code,runner2)+
(isPrinted?findPrintedVariables(`print(${code})`):"")}if(file===void 0||file==="-")return classifyPipedCode(call,input,runner2,
text=>classifyInterpretedCode(call,text,runner2));if(/^(https?:|\/dev\/fd\/)/.test(file))return flagUnknownCode(call);classifyOperands(
{...call,args:options}),scope.state.written.has(resolveWordPath(scope,file))&&classifyScriptFile({...call,args:rest},file,
runner2);let name=/node_modules\/(?!\.bin)(?:@[^/]+\/)?([^/]+)\//.exec(file)?.[1]??(file.includes("/")?file:`./${file}`);
return isKnown((0,import_node_path24.basename)(file))?runner2.classifyWords(scope,[file.endsWith("dist/cli.js")?file:name,
...rest],input):createUnknownOutput([file])},RECORD_MUTATION=/(\.|::|->)(delete|destroy|update|create|save|truncate|insert|upsert|bulk_create|bulk_update|forceDelete)(_all|_by|Many|_columns?)?\b/,
INTERPRETERS={"sh bash zsh dash ksh ash fish csh tcsh source .":classifyShellCall,"pwsh powershell lua osascript bun at \
batch crontab nu xonsh julia":call=>getOperands(call.args).every(arg=>isOneOf(arg,"- run now"))&&!parseFileReference(call.
input??"")&&call.input?.startsWith(call.program==="crontab"?`${UNKNOWN}(curl`:UNKNOWN)?flagUnknownCode(call):void 0,eval:(call,runner2)=>{
let code=call.args.join(" ");return!isKnown(code)&&!isShellSetupCode(code)&&flagUnknownCode(call),classifyShellCode(call,
code,runner2,call.input)},"node tsx ts-node deno python ruby perl php go":classifyInterpreterCall,"rails django-admin ar\
tisan":({args,input,scope})=>{if(!isOneOf(args[0],"runner r console c shell shell_plus tinker")||isHelpOrDryRun(args))return;
let code=[...args,input??""].join(`
`),names=args.filter(arg=>!/[\s(]/.test(arg)),paymentCall=/\b(?:Stripe|Braintree|PayPal)(?:::|\.|\\)\w{1,40}(?:::|\.)(?:create|update|modify|cancel|delete|refund|capture)\b/i.
exec(code);paymentCall&&hasProductionName([...names,...listContextNames(scope,"migration")])?flagPayment(scope,paymentCall[0],
!0):/Flipper(\.|\[.{1,80}\]\.)(enable|disable)|Feature::(de)?activate/.test(code)?flagChange(scope,"flags","changes a fe\
ature flag",names):(RECORD_MUTATION.test(code)||args.some(arg=>/^\S+\.rb$/.test(arg))&&hasProductionName([...names,...listContextNames(
scope,"migration")]))&&flagChange(scope,"data","changes a database's data",names)}}}});function findPackageScripts(scope){for(let directory=scope.shell.cwd;directory.startsWith("/")&&!scope.remoteTarget;directory=
(0,import_node_path25.dirname)(directory)){let text=scope.state.hostEnv.read(`${directory}/package.json`);consumeSteps(scope,
1+(text?.length??0)/300);try{if(text!==void 0)return{directory,scripts:{...JSON.parse(text.replace(/^\uFEFF/,"")).scripts}}}catch{
return}if(directory==="/")break}}function classifyPackageScript(scope,name,args,runner2){let packageScripts=findPackageScripts(
scope);if(!packageScripts||typeof findTableEntry(packageScripts.scripts,name)!="string")return!1;let{hostEnv,functions,writes}=scope.
state,key=`${packageScripts.directory} ${name}`;if(functions.has(key))return!0;let testScript=/^(?:npm|pnpm|yarn|bun) (?:run )?(\S+)$/.
exec(hostEnv.settings.test?.trim()??"npm test")?.[1],isTest=name===testScript,analysisState=isTest?Object.assign(scope.state,
{writes:new Set}):scope.state;functions.set(key,()=>"");try{for(let scriptName of[`pre${name}`,name,`post${name}`]){let text=findTableEntry(
packageScripts.scripts,scriptName),scriptScope=createSubshellScope({...scope,suppressedZone:scope.suppressedZone??(isTest?
"yellow":void 0)},{cwd:packageScripts.directory});typeof text=="string"&&runner2.classifyScript(scriptScope,[text,...scriptName===
name?args.map(quoteShellWord):[]].join(" "))}}finally{functions.delete(key),analysisState.writes=writes}return!0}function classifyPackageManagerCall({
program,args,input,scope:outerScope},runner2){let scopeOptions=`${DIRECTORY_OPTIONS} ${WORKSPACE_OPTIONS} ${program==="n\
pm"?"-w":""}`,[,words]=splitOptions(args,`${scopeOptions} --loglevel --registry`),inYarnWorkspace=words[0]==="workspace",
[subcommand="",...rest]=words.slice(inYarnWorkspace?2:0),managerArgs=args.includes("--")?args.slice(0,args.indexOf("--")):
args,directory=getOptionValues(managerArgs,DIRECTORY_OPTIONS)[0],scope=directory?createSubshellScope(outerScope,{cwd:resolveWordPath(
outerScope,directory)}):outerScope;if(program==="bun"&&(rest[0]==="-"||subcommand==="-"))return;if(program==="bun"&&!rest.
length&&hasOption(args,"-e -p --eval --print"))return runner2.classifyWords(scope,["node",...args],input);if(program==="\
pnpm"&&subcommand==="deploy"&&getOperands(rest,scopeOptions).some(word=>/^[./]/.test(word)||isOneOf(word,"pruned out dis\
t")))return"";if(isOneOf(subcommand,"exec x dlx"))return runner2.classifyWords(scope,["npx",...rest],input);if(inYarnWorkspace&&
isOneOf(subcommand,BUILTIN_SUBCOMMANDS))return runner2.classifyWords(scope,[program,subcommand,...rest]);if(subcommand===
"stage"&&isOneOf(rest[0],"publish approve"))return;let isRun=isOneOf(subcommand,"run run-script");if(!isRun&&(!subcommand||
isOneOf(subcommand,BUILTIN_SUBCOMMANDS)||program==="npm"&&!isOneOf(subcommand,"test t start stop restart")))return;let[name="",
...rawScriptArgs]=isRun?splitOptions(rest,scopeOptions)[1]:[subcommand==="t"?"test":subcommand,...rest],separatorIndex=rawScriptArgs.
indexOf("--"),scriptArgs=program!=="npm"?rawScriptArgs.filter(arg=>arg!=="--"):[...getOperands(rawScriptArgs.slice(0,separatorIndex<
0?void 0:separatorIndex),scopeOptions),...separatorIndex<0?[]:rawScriptArgs.slice(separatorIndex+1)],isOtherWorkspace=inYarnWorkspace||
getOptionValues(managerArgs,`${WORKSPACE_OPTIONS} -w`).length>0||hasOption(managerArgs,"--workspaces --recursive");return!name||
program==="npm"&&hasOption(managerArgs,"--help")||!isOtherWorkspace&&classifyPackageScript(scope,name,scriptArgs,runner2)?
"":(classifyByName(scope,name,scriptArgs),program==="npm"?"":runner2.classifyWords(scope,[name,...scriptArgs],input))}var import_node_path25,
DIRECTORY_OPTIONS,WORKSPACE_OPTIONS,BUILTIN_SUBCOMMANDS,PACKAGE_TOOLS,init_packages=__esm({"src/zones/programs/packages.\
ts"(){"use strict";import_node_path25=require("node:path");init_text();init_analysis();init_file_access();init_arguments();
init_wildcard();init_names();DIRECTORY_OPTIONS="--prefix -C --dir --cwd",WORKSPACE_OPTIONS="--filter -F --workspace",BUILTIN_SUBCOMMANDS=
"install i ci add remove rm uninstall update up upgrade publish unpublish deprecate undeprecate version pack link audit \
outdated list ls why info view config init create cache store npm dist-tag tag owner access token login whoami workspace\
s pm";PACKAGE_TOOLS={"npm pnpm yarn bun":classifyPackageManagerCall,"npx pnpx bunx":({args,input,scope},runner2)=>{let[options,
words]=splitOptions(args,"-p --package -c --call -w --workspace --registry"),[source]=getOptionValues(options,"-c --call"),
[name="",...rest]=words,program=name.replace(/^@([\w-]+)\/cli(@.*)?$/,"$1").replace(/^@[\w-]+\//,"");return source?runner2.
classifyScript(createSubshellScope(scope),source):runner2.classifyWords(scope,[program,...rest[0]==="--"?rest.slice(1):rest],
input)},"tox nox":({args,scope})=>{for(let name of getOptionValues(args,"-e -s --session"))classifyByName(scope,name,args)},
"moon dagger earthly bazel bazelisk":({program,args,scope})=>{let[subcommand="",target=""]=getOperands(args),name=program===
"earthly"?subcommand:isOneOf(subcommand,"run call")?target:"";name&&classifyByName(scope,program==="moon"?name.slice(name.
indexOf(":")+1):name,args)},"cargo dotnet":({args,scope})=>{let[name]=args[0]==="run"?getOptionValues(args,"--bin -p --p\
roject"):[];name&&classifyByName(scope,name,args.includes("--")?args.slice(args.indexOf("--")+1):[])},"run-s run-p npm-r\
un-all":({args,scope},runner2)=>{let names=Object.keys(findPackageScripts(scope)?.scripts??{});for(let pattern of getOperands(
args)){consumeSteps(scope,names.length/10);for(let name of names.filter(candidate=>matchesWildcard(candidate,pattern)))classifyPackageScript(
scope,name,[],runner2)}return""},"make just task mage invoke inv fab turbo nx lerna mise composer deno rails gulp grunt \
poe":({program,args,scope})=>{if(isHelpOrDryRun(args)||hasOption(args,"-n --just-print --list --summary --show"))return;
let operands=getOperands(program==="task"&&args.includes("--")?args.slice(0,args.indexOf("--")):args,"-C -f -d -H -p -t \
--file --directory --justfile --filter --scope --projects --target --targets"),isDirect=isOneOf(program,"make just task \
mage invoke inv fab turbo gulp grunt poe"),isRun=isOneOf(operands[0],"run run-script run-many affected task"),isRakeTask=program===
"rails"&&/^(deploy|release:|[a-z]+:(deploy|migrate|seed|backfill))/.test(operands[0]??"")&&!operands[0]?.startsWith("db:");
if(!isDirect&&!isRun&&!isRakeTask&&!(program==="nx"&&operands[0]==="deploy"))return;let optionTargets=program==="nx"?getOptionValues(
args,"-t --target --targets"):[],targets=[...optionTargets,...operands.slice(isRun?1:0)].map(word=>program==="nx"&&!optionTargets.
includes(word)?word.replace(/^[^:]*:/,""):word).filter(word=>!isAssignment(word)),rest=args.filter(arg=>program!=="make"||
!targets.includes(arg)).slice(0,50);for(let target of targets.slice(0,isOneOf(program,"just composer deno mise")?1:50))classifyByName(
scope,target,rest.filter(arg=>arg!==target))}}}});function isReadingNames({program,args,scope},file){return scope.stdout!=="redacted"&&!isRedactingFilter(program,args)||!/(^|\/)\.env[^/]*$|\.env$|\.vars$/.
test(file)?!1:(scope.remoteTarget?"":scope.state.hostEnv.read(resolveWordPath(scope,file))??"").split(`
`).every(line=>/^\s*(#|$|(export )?[A-Za-z_][\w.-]* ?=(?!\s*"[^"]*$))/.test(line))}function classifyIgnoredFiles(scope,directories,patterns,globs){
let included=globs.filter(glob=>!glob.startsWith("!")).flatMap(expandBraces),excluded=globs.filter(glob=>glob.startsWith(
"!")).map(glob=>glob.slice(1));for(let file of directories.flatMap(directory=>listFilesRecursively(scope,resolveWordPath(
scope,directory)))){let isMatch=glob=>matchesWildcard((0,import_node_path26.basename)(file),(0,import_node_path26.basename)(
glob));if(included.length&&!included.some(isMatch)||excluded.some(isMatch)||!isEnvFile(file)&&!isSecretFile(file))continue;
let text=scope.state.hostEnv.read(file)??"";consumeSteps(scope,text.length/200),mayMatch(patterns,text)&&flagRule(scope,
"env-file",`searches ignored files and prints lines of ${(0,import_node_path26.basename)(file)}`,{subject:file})}}function mayMatch(patterns,text){
let lowerText=text.toLowerCase();return patterns.flatMap(pattern=>pattern.slice(0,1e3).toLowerCase().split(/\\?\|/)).some(
branch=>(branch.replace(/\[[^\]]*\]|\{[^}]*\}|\\\w|\w[?*]/g," ").match(/\w+/g)??[]).every(literal=>lowerText.includes(literal)))}
function searchEnvironment({args,scope},patterns){if(hasOption(args,"-v --invert-match"))return ENVIRONMENT;let[name]=listSecretVariables(
scope).find(variable=>mayMatch(patterns,variable.join("=")))??[];return UNKNOWN+(name??/TOKEN|SECRET|PASSWORD|API_KEY/.exec(
args.join(" ").toUpperCase())?.[0]??"")}function analyzeFileReads(call,files){let{scope}=call;for(let file of files)(files.
length<4||(0,import_node_path26.basename)(file)!=="secrets")&&!isReadingNames(call,file)&&analyzeRead(scope,file)}function analyzeGlobRead(scope,directory,globs){
let secretPatterns=globs.slice(0,20).flatMap(expandBraces).map(glob=>(0,import_node_path26.basename)(glob)).filter(pattern=>/env|pem|key|secret|credential|id_/i.
test(pattern)&&pattern[0]!=="!");if(secretPatterns.length)for(let file of listFilesRecursively(scope,resolveWordPath(scope,
directory)))secretPatterns.some(pattern=>matchesWildcard((0,import_node_path26.basename)(file),pattern))&&analyzeRead(scope,
file)}function getFileOperands(args,scriptOptions,valueOptions){return getOperands(args,`${scriptOptions} ${valueOptions}`).
slice(getOptionValues(args,scriptOptions).length?0:1)}var import_node_path26,predictFilterOutput,READERS,init_readers=__esm(
{"src/zones/programs/readers.ts"(){"use strict";import_node_path26=require("node:path");init_analysis();init_file_access();
init_paths();init_secret_flow();init_arguments();init_wildcard();predictFilterOutput=(call,files)=>files.length?createUnknownOutput(
[call.program,...files]):call.input??UNKNOWN,READERS={cat:call=>{let files=getOperands(call.args).filter(file=>file!=="-");
return analyzeFileReads(call,files),files.length===1?createFileReference(files[0]??""):predictFilterOutput(call,files)},
"head tail less more bat batcat nl tac sort uniq cut column paste fold diff cmp comm sdiff colordiff delta view":call=>{
let valueOptions=isOneOf(call.program,"head tail")?"-n -c":isOneOf(call.program,"cut sort")?"-d -f -k -t -o":"-x --exclu\
de",files=getOperands(call.args,valueOptions);if(analyzeFileReads(call,files),call.program==="sort")for(let file of getOptionValues(
call.args,"-o --output"))analyzeWrite(call.scope,file);return isRedactingFilter(call.program,call.args)?UNKNOWN:predictFilterOutput(
call,files)},"base64 base32 xxd od hexdump strings rev zcat bzcat xzcat iconv xclip":call=>(analyzeFileReads(call,getOperands(
call.args,"-w")),createUnknownOutput([call.program,...call.args,call.input??""])),"grep egrep fgrep zgrep rg ag ack":call=>{
let{scope}=call,args=call.args.filter((arg,index)=>call.program==="rg"||call.args[index-1]!=="--color"||!isOneOf(arg,"ne\
ver always auto")),globs="--include -g --glob --iglob",valueOptions=`${globs} -A -B -C -m -t -T --type --exclude --exclu\
de-dir --exclude-from --max-count --context --after-context --before-context --ignore --max-depth ${call.program==="rg"?
"-r -M -j -E -d --replace --type-not --type-add --sort --sortr --max-columns --max-filesize --encoding --color --ignore-\
file":""}`,files=hasOption(args,"--files")?[]:getFileOperands(args,"-e -f --regexp --file",valueOptions);if(analyzeFileReads(
call,files),hasOption(args,"-l -L --files --files-with-matches"))return`${files[0]??"."}/${UNKNOWN}`;for(let directory of files.
length?files:["."])analyzeGlobRead(scope,directory,getOptionValues(args,globs));if(isRedactingFilter(call.program,args))
return UNKNOWN;let optionPatterns=getOptionValues(args,"-e --regexp"),patterns=optionPatterns.length?optionPatterns:getOperands(
args,valueOptions).slice(0,1);return isOneOf(call.program,"rg ag")&&args.some(arg=>/^-[a-zA-Z]*u|^--(unrestricted|no-ignore(-vcs)?)$/.
test(arg))&&(call.program==="ag"||hasOption(args,"--hidden")||args.includes("-.")||/(^| )-\w*u(\w* -)?\w*u/.test(args.join(
" ")))&&scope.stdout!=="redacted"&&!hasOption(args,"-t --type")&&classifyIgnoredFiles(scope,files.length?files:["."],patterns,
getOptionValues(args,globs)),call.input===ENVIRONMENT&&!files.length?searchEnvironment(call,patterns):hasOption(args,"-v")!==
mayMatch(patterns,"./.git")?predictFilterOutput(call,files):predictFilterOutput(call,files).replace(/\n.*\/\.git$/gm,"")},
"sed awk jq yq sd":call=>{let{program,scope}=call,args=call.args.filter((arg,index)=>arg!==""&&!isOneOf(call.args[index-
2],"--arg --argjson")&&!(program==="yq"&&isOneOf(arg,"e eval"))),fileOptionIndex=args.findIndex(arg=>isOneOf(arg,"--slur\
pfile --rawfile"));fileOptionIndex>=0&&analyzeRead(scope,args.splice(fileOptionIndex,3)[2]??"");let files=getFileOperands(
args,program==="sed"?"-e -f --expression --file":"-f --from-file",`-F -v --arg --argjson --indent ${{awk:"-i",yq:"-o -p \
-I",sed:"-l"}[program]??""}`).slice(program==="sd"?1:0);if(program==="sd"||args.some(arg=>/^(-[a-zA-Z]{0,3}i|--in-?place)/.
test(arg)))for(let file of files)analyzeWrite(scope,file);else analyzeFileReads(call,files);for(let[,file=""]of program===
"awk"?args.join(" ").matchAll(/\bprintf?\b[^;{}>]{0,200}>>? ?"([^"]{1,300})"/g):[])analyzeWrite(scope,file);return call.
input===ENVIRONMENT&&!files.length&&!isRedactingFilter(program,args)?ENVIRONMENT:createUnknownOutput([program,...args,call.
input??""])}}}});function createRemoteScope({scope},remoteTarget,names){return{...createSubshellScope(scope,{cwd:"~"}),remoteTarget,context:[
...scope.context,...names].slice(-50)}}var DOCKER_VALUE_OPTIONS,GLOBAL_VALUE_OPTIONS,REMOTES,init_remotes=__esm({"src/zo\
nes/programs/remotes.ts"(){"use strict";init_analysis();init_file_access();init_production();init_arguments();init_wildcard();
init_files2();init_names();DOCKER_VALUE_OPTIONS="-e --env --env-file -u --user -w --workdir -v --volume -p --publish --n\
ame --network --entrypoint --platform --mount -l --label --index --add-host -m --memory --cpus --pull --restart",GLOBAL_VALUE_OPTIONS=
"-f --file -p --project-name --profile --env-file -H --host -c --context --project-directory",REMOTES={"ssh autossh":(call,runner2)=>{
let valueOptions="-i -p -l -o -F -J -L -R -D -E -b -c -m -S -W",[,[host="",...rest]]=splitOptions(call.args,valueOptions),
command=splitOptions(rest,valueOptions)[1].join(" "),scope=createRemoteScope(call,"host",[host]);return command?runner2.
classifyScript(scope,command,call.input):runner2.classifyWords(scope,["sh"],call.input)},tsh:({args,input,scope},runner2)=>args[0]===
"ssh"?runner2.classifyWords(scope,args,input):void 0,sshpass:({args,input,scope},runner2)=>runner2.classifyWords(scope,splitOptions(
args,"-p -f")[1],input),"docker docker-compose":(call,runner2)=>{let[,words]=splitOptions(call.args,GLOBAL_VALUE_OPTIONS);
if(isOneOf(words[0],"compose container")&&([,words]=splitOptions(words.slice(1),GLOBAL_VALUE_OPTIONS)),!isOneOf(words[0],
"exec run up"))return;let[,[service="",...command]]=splitOptions(words.slice(1),DOCKER_VALUE_OPTIONS);if(words[0]!=="exe\
c"&&call.args[0]!=="run"&&!command.length&&/migrat|seed/.test(service)&&classifyByName(call.scope,service,call.args.filter(
arg=>arg!==service)),words[0]==="up")return;let clientArgs=call.args.slice(0,call.args.length-command.length);classifyOperands(
{...call,args:clientArgs});let image=clientArgs.at(-1)??"",entryPoint=/(?:^|\/)(flyway|liquibase|migrate|terraform|dbmate|stripe)(?:-cli)?(?::|$)/.
exec(image)?.[1],line=entryPoint&&words[0]==="run"&&call.args[0]==="run"?[entryPoint,...command]:command;return runner2.
classifyWords(createRemoteScope(call,"container",clientArgs),line,call.input)||UNKNOWN},kubectl:(call,runner2)=>{let separatorIndex=call.
args.indexOf("--"),clientArgs=call.args.slice(0,separatorIndex);if(separatorIndex<0||!clientArgs.some(arg=>isOneOf(arg,"\
exec rsh debug")))return;let names=[...clientArgs,call.scope.state.selected.get("kubectl")??""],command=call.args.slice(
separatorIndex+1);return runner2.classifyWords(createRemoteScope(call,"host",names),command,call.input)},"pssh parallel-\
ssh pdsh clush":(call,runner2)=>{let[options,command]=splitOptions(call.args,"-h -H -w -g -l -p -t -x -o -e");return runner2.
classifyScript(createRemoteScope(call,"host",options),command.join(" "))},"dokku railway":(call,runner2)=>{if(!(call.program===
"dokku"?isOneOf(call.args[0],"run enter"):call.args[0]==="ssh"))return;let[options,rest]=splitOptions(call.args.slice(1),
"-e -s -p --environment --service --project"),app=call.program==="dokku"?rest.splice(0,1):[];return runner2.classifyScript(
createRemoteScope(call,"host",[...options,...app]),rest.join(" "),call.input)},heroku:(call,runner2)=>{if(call.args[0]===
"redis:cli")return runner2.classifyWords(createRemoteScope(call,"host",call.args),["redis-cli"],call.input);if(!isOneOf(
call.args[0],"run run:detached run:inside"))return;let valueOptions="-a --app -r --remote -s --size -e --env",command=call.
args.slice(1).filter((arg,index)=>!isOneOf(arg.split("=")[0],`${valueOptions} -- --exit-code`)&&!isOneOf(call.args[index],
valueOptions));return runner2.classifyScript(createRemoteScope(call,"host",getOptionValues(call.args,valueOptions)),command.
join(" "),call.input)},"fly gcloud aws vagrant kamal eb az doctl cf":(call,runner2)=>{let{program,args}=call,isFly=program===
"fly",isOperand=isOneOf(program,"kamal fly")&&args.includes("exec"),verbs=isFly?"ssh console":program==="az"?"ssh exec":
"ssh execute-command";if(!isOperand&&!args.some(arg=>isOneOf(arg,verbs)))return;let command=isOperand?getOperands(args,"\
-d --destination -a --app -c --config --timeout").at(-1):getOptionValues(args,isFly?"-C --command":"-C -c --command --ss\
h-command")[0],names=args.filter(arg=>!arg.includes(command??" "));return isOneOf(program,"fly kamal")&&!hasOption(args,
"-a --app -d --destination")&&!hasNonProductionName(names)&&names.push("production"),runner2.classifyScript(createRemoteScope(
call,program==="vagrant"?"container":"host",names),command??"")},ansible:(call,runner2)=>{let[command]=getOptionValues(call.
args,"-a --args"),[module2="command"]=getOptionValues(call.args,"-m --module-name");if(!(!command||!/(command|shell|raw)$/.
test(module2)||hasOption(call.args,"--check")))return runner2.classifyScript(createRemoteScope(call,"host",call.args.filter(
arg=>arg!==command)),command)},"gpg age openssl":({args,scope})=>{for(let file of getOptionValues(args,"-in"))(!hasOption(
args,"-pubout -noout")||args.includes("-text"))&&analyzeRead(scope,file);return args.includes("-in")?`${UNKNOWN}(openssl\
)`:void 0}}}});function flagPrintedValues({program,scope},options){if(isOneOf(program,"doppler infisical op railway chamber aws-vault e\
nvchain esc berglas teller bws phase vercel")){flagRule(scope,"secret","prints a secret manager's values");return}let stages=program===
"dotenv"?getOptionValues(options,"-c").filter(stage=>stage[0]!=="-"):[],files=[...getOptionValues(options,ENV_FILE_OPTIONS),
...stages.map(stage=>`.env.${stage}`)];for(let file of files.length?files:[".env"])analyzeRead(scope,file)}function createWrapperHandler({
subcommand,valueOptions,operandCount=0,selectsEnvironment}){return(call,runner2)=>{let{program,args,input,scope}=call;if(program===
"command"&&hasOption(args.slice(0,1),"-v -V"))return getOperands(args)[0]??"";let subcommandArgs=subcommand?splitOptions(
args,valueOptions)[1]:args;if(subcommand&&!isOneOf(subcommandArgs[0],subcommand))return;let remainingArgs=subcommandArgs.
slice(subcommand?1:0),separatorIndex=selectsEnvironment||program==="mise"?remainingArgs.indexOf("--"):-1,rest=separatorIndex<
0?splitOptions(remainingArgs,isOneOf(program,"time")?"-o -f":valueOptions)[1].slice(operandCount):remainingArgs.slice(separatorIndex+
1),wrapperArgs=args.slice(0,args.length-rest.length);for(let file of getOptionValues(wrapperArgs,selectsEnvironment?ENV_FILE_OPTIONS:
"--env-file"))/env/.test(file)&&!isEnvFile(file)&&loadFile(scope,file);if((selectsEnvironment||program==="direnv")&&isOneOf(
rest[0],"env printenv")&&!rest.slice(1).some(isAssignment)&&flagPrintedValues(call,wrapperArgs),program==="env"&&!args.length)
return analyzeEnvironmentDump(scope);isOneOf(program,"poetry pipenv pdm hatch rye pixi devbox uv")&&rest.length<4&&/^(deploy|migrate|seed|publish|release|db)(?![a-z])[\w:-]*$/.
test(rest[0]??"")&&classifyByName(scope,rest[0]??"",rest.slice(1));let directory=isOneOf(program,"env uv")&&getOptionValues(
wrapperArgs,"-C --chdir --directory")[0],innerScope={...directory?createSubshellScope(scope,{cwd:resolveWordPath(scope,directory)}):
scope,context:[...scope.context,...selectsEnvironment?wrapperArgs:[]]},[script]=selectsEnvironment?getOptionValues(args,
"--command"):[];return script&&!rest.length?runner2.classifyScript(createSubshellScope(innerScope),script,input):rest[0]===
"-c"||hasOption(wrapperArgs,"-S")?runner2.classifyScript(createSubshellScope(innerScope),rest.slice(rest[0]==="-c"?1:0).
join(" "),input):rest.length?runner2.classifyWords(innerScope,rest,input):UNKNOWN}}var ENV_FILE_OPTIONS,WRAPPER_DEFINITIONS,
WRAPPERS,init_wrappers=__esm({"src/zones/programs/wrappers.ts"(){"use strict";init_analysis();init_file_access();init_paths();
init_arguments();init_wildcard();init_builtins();init_names();ENV_FILE_OPTIONS="-e -f --env-file --file",WRAPPER_DEFINITIONS=
{"nohup setsid builtin exec caffeinate unbuffer chronic busybox corepack cross-env sail xvfb-run proxychains nyc c8 shx":{},
"sudo doas":{valueOptions:"-u -g -h -p -C -D -R -T -U --user --group"},"env command time nice ionice stdbuf strace ltrac\
e":{valueOptions:"-u -C -n -c -o -e -f --unset --chdir --adjustment"},"timeout gtimeout taskset chroot":{valueOptions:"-\
s -k --signal --kill-after",operandCount:1},flock:{valueOptions:"-w -E",operandCount:1},uvx:{valueOptions:"--from --with\
 -p --python"},"bundle rbenv pyenv asdf fnm composer stack cabal opam":{subcommand:"exec",valueOptions:"--using"},"uv po\
etry pipenv pdm hatch rye pipx pixi conda mamba micromamba volta devbox":{subcommand:"run",valueOptions:"--with --python\
 -p --project --directory --package --extra --group --env-file -n --name --spec --node -e"},"direnv nvm":{subcommand:"ex\
ec",operandCount:1},"aws-vault chamber":{subcommand:"exec",operandCount:1,selectsEnvironment:!0},envchain:{operandCount:1,
selectsEnvironment:!0},"esc berglas teller bws phase":{subcommand:"run exec",selectsEnvironment:!0},"dotenv env-cmd":{valueOptions:`${ENV_FILE_OPTIONS}\
 -c -v`,selectsEnvironment:!0},"dotenvx doppler infisical op railway foreman honcho":{subcommand:"run",valueOptions:`${ENV_FILE_OPTIONS}\
 -c -p -s --config --project --env --environment --service --path --command`,selectsEnvironment:!0},mise:{subcommand:"ex\
ec x"},"ddev lando":{},"microk8s k3s k0s":{},terramate:{subcommand:"run",valueOptions:"-C",selectsEnvironment:!0}};WRAPPERS=
{"dotenv dotenvx":call=>{let[options,[subcommand]]=splitOptions(call.args,`${ENV_FILE_OPTIONS} -c -v -p`);if(!(!hasOption(
options,"-p")&&!isOneOf(subcommand,"get list set unset decrypt encrypt")))return flagPrintedValues(call,call.args),isOneOf(
subcommand,"set unset decrypt encrypt")&&recordOpaqueWrite(call.scope),UNKNOWN},...Object.fromEntries(Object.entries(WRAPPER_DEFINITIONS).
map(([names,wrapper])=>[names,createWrapperHandler(wrapper)])),vercel:(call,runner2)=>call.args[0]==="env"?createWrapperHandler(
{subcommand:"run",selectsEnvironment:!0})({...call,args:call.args.slice(1)},runner2):void 0,minikube:({args,input,scope},runner2)=>args[0]===
"kubectl"?runner2.classifyWords(scope,args.filter((arg,index)=>arg!=="--"||index>1),input):void 0,dotnet:({args,input,scope},runner2)=>args[0]===
"tool"&&args[1]==="run"?runner2.classifyWords(scope,args.slice(2),input):void 0,sops:({args,scope},runner2)=>isOneOf(args[0],
"exec-env exec-file")?runner2.classifyScript({...createSubshellScope(scope),context:[...scope.context,...args.slice(1,-1)]},
args.at(-1)??""):void 0,watch:({args,scope},runner2)=>runner2.classifyScript(createSubshellScope(scope),splitOptions(args,
"-n --interval")[1].join(" ")),script:({args,input,scope},runner2)=>{let[,[,...command]]=splitOptions(args,"-t -T -c --c\
ommand");return command.length&&!command[0]?.startsWith("-")?runner2.classifyWords(createSubshellScope(scope),command,input):
void 0},"su runuser script nix-shell":({args,input,scope},runner2)=>runner2.classifyScript(createSubshellScope(scope),getOptionValues(
args,"-c --command --run")[0]??"",input),"concurrently hyperfine":({args,scope},runner2)=>getOperands(args,"-n --names -\
c -w --warmup -r --runs").map(source=>runner2.classifyScript(createSubshellScope(scope),source.replace(/^npm:/,"npm run "))).
join(""),"tmux screen":({program,args,scope},runner2)=>{let words=program==="tmux"?args.slice(1):args;if(program==="tmux"&&
!/^(new|split|send)/.test(args[0]??""))return UNKNOWN;let command=splitOptions(words,"-s -t -n -c -x -y -S")[1].filter(word=>!isOneOf(
word,"Enter C-m"));return runner2.classifyScript(createSubshellScope(scope),command.join(" "))}}}});function maskResourceNames(program,args){if(!isOneOf(program,CLOUD_CLIS)||isOneOf(program,"aws az kubectl heroku fly doc\
ker"))return args;let verb=getCommandWords(args).slice(1).find(word=>isOneOf(word,CHANGE_WORDS)),verbIndex=verb?args.lastIndexOf(
verb):args.length;return args.map((arg,index)=>index>verbIndex&&isOneOf(arg.split("-",1)[0],READ_WORDS)?`name:${arg}`:arg)}
function findCloudChangeTarget(program,args){if(!isOneOf(program,CLOUD_CLIS))return;let words=getCommandWords(args).slice(
0,isOneOf(program,"aws docker kubectl")?2:6);if(isOneOf(args.find(arg=>!arg.startsWith("-")),READ_WORDS))return;let isRead=word=>isOneOf(
word,READ_WORDS)||!word.startsWith("name:")&&/^[a-z:-]+$/.test(word)&&word.split(/[:-]/).some(part=>isOneOf(part,READ_PARTS));
if(!(!words.length||words.some(isRead)||words.length===1&&isOneOf(words[0],LISTINGS)))return program==="docker"?getOptionValues(
args.slice(0,args.indexOf(words[0]??"")),"-c --context -H --host"):args}var CLOUD_CLIS,READ_WORDS,READ_PARTS,LISTINGS,CHANGE_WORDS,
getCommandWords,init_cloud=__esm({"src/zones/rules/cloud.ts"(){"use strict";init_arguments();init_wildcard();CLOUD_CLIS=
"aws gcloud az doctl hcloud scw linode-cli oci openstack vultr-cli ibmcloud civo exo upctl yc kubectl heroku fly docker",
READ_WORDS="list ls show describe get view status info logs log tail read wait history validate exists query search look\
up check test verify inspect top stats events diff explain version versions help whoami login logout auth config configu\
re context download export cat du head scan select filter estimate preview presign count metrics usage dashboard open br\
owse doctor ping proxy forward tunnel connect ssh sftp console exec cp sync rsync copy kustomize api-resources cluster-i\
nfo completion ps images pull build save port df  execute-sql",READ_PARTS="list ls show describe get view status info lo\
gs tail read wait history validate query search lookup check verify help psql cli diagnose outliers locks blocking print\
 capture download forward select statement",LISTINGS="releases apps addons domains certs pg redis pipelines access drain\
s features labs regions spaces maintenance authorizations buildpacks stack pg:backups",CHANGE_WORDS="create update delet\
e destroy terminate remove rm stop start restart reboot reset resize patch set add deploy enable disable suspend resume \
poweroff rebuild",getCommandWords=args=>args.filter((arg,index)=>!arg.startsWith("-")&&(!/^-[^=]+$/.test(args[index-1]??
"")||/^(-q|--(quiet|debug|no-.*))$/.test(args[index-1]??"")))}});function findDatabaseHost({scope:{shell,remoteTarget,state}}){let readEnvFile=()=>state.hostEnv.read(`${shell.cwd}/.env`)?.
match(/^(?:export )?DATABASE_URL ?= ?["']?([^\s"']+)/m)?.[1],url=shell.variables.DATABASE_URL??(remoteTarget?void 0:state.
hostEnv.env.DATABASE_URL??readEnvFile());return url&&URL.parse(url)?.hostname}function isRemoteReset(args,host){return host!==
void 0&&!LOCAL_HOST2.test(host)&&args.some(arg=>RESET_VERB.test(arg))}var RESET_VERB,LOCAL_HOST2,init_database_url=__esm(
{"src/zones/rules/database-url.ts"(){"use strict";RESET_VERB=/(^|:)(reset|fresh|wipe|drop|flush|purge)$|^--force-reset$/,
LOCAL_HOST2=/^(127\.|0\.0\.0\.0$|\[::1\]$|[^.]*$)|\.(localhost|local|test)$|^host\.docker\.internal$/}});var MIGRATION_VERBS,DATABASES,init_databases2=__esm({"src/zones/rules/databases.ts"(){"use strict";MIGRATION_VERBS="up|d\
own|redo|reset|refresh|fresh|migrate|rollback",DATABASES=[{rule:"migration",why:"migrates, resets or seeds a database",commands:{
prisma:"migrate dev !--create-only, migrate deploy|reset|resolve, db push|seed|init|update|migrate|sign","drizzle-kit":"\
push*|migrate",knex:"migrate:latest|migrate:up|migrate:down|migrate:rollback|migrate:unlock|seed:run",typeorm:"migration\
:run|migration:revert|schema:sync|schema:drop",sequelize:"db:migrate|db:migrate:undo*|db:seed*|db:drop","mikro-orm":"mig\
ration:up|migration:down|migration:fresh|seeder:run, schema:* -r|--run",kysely:"migrate:latest|migrate:up|migrate:down|m\
igrate:rollback|seed:run, migrate|seed latest|up|down|rollback|run","node-pg-migrate":MIGRATION_VERBS,"db-migrate":"up*|\
down*|reset*|sync","migrate-mongo":MIGRATION_VERBS,"graphile-migrate":"migrate|reset|watch|commit",umzug:MIGRATION_VERBS,
ace:"migration:run|migration:rollback|migration:reset|migration:refresh|migration:fresh|db:seed|db:wipe|db:truncate",payload:"\
migrate|migrate:down|migrate:refresh|migrate:reset|migrate:fresh",medusa:"db:migrate|db:rollback|db:setup, migrations ru\
n|revert",rails:"** db:migrate|db:migrate_*|db:migrate:*|db:environment:set|db:rollback*|db:seed*|db:reset*|db:setup*|db\
:prepare|db:drop*|db:purge*|db:schema:load*|db:structure:load|db:fixtures:load|db:truncate_all|data:migrate, ** db:migra\
te|db:migrate:up|db:migrate:down|db:migrate:redo|db:rollback|db:seed|db:reset|db:drop|db:forward|db:data:load|data:rollb\
ack|parallel:migrate",hanami:"db migrate|rollback|seed|drop|prepare",sequel:"-m","django-admin":"migrate|migrate_schemas\
|flush|loaddata|reset_db|seed*|reset_schema",alembic:"upgrade|downgrade|stamp",flask:"db upgrade|downgrade|stamp, seed*",
aerich:"upgrade|downgrade|init-db",yoyo:"apply|rollback|reapply",piccolo:"migrations forwards|backwards",airflow:"db mig\
rate|upgrade|reset|init",artisan:"migrate|migrate:install|tenants:migrate*|tenants:seed|module:migrate|migrate:fresh|mig\
rate:refresh|migrate:reset|migrate:rollback|db:seed|db:wipe|module:seed|tenants:rollback",phinx:"migrate|rollback|seed:r\
un",console:"** doctrine:migrations:migrate|doctrine:migrations:execute|d:m:m|doctrine:fixtures:load|doctrine:schema:upd\
ate|doctrine:schema:drop|doctrine:schema:create|doctrine:database:drop|d:s:u|d:d:d|d:f:l|d:m:e|doctrine:migration:migrat\
e",doctrine:"orm:schema-tool:update|orm:schema-tool:drop --force, orm:schema-tool:create !--dump-sql, migrations:migrate",
magento:"setup:upgrade|setup:db-schema:upgrade",spark:"migrate|migrate:rollback|migrate:refresh|db:seed",wp:"core update\
-db","better-auth":"migrate",directus:"database migrate:*|install, schema apply, bootstrap",postgrator:"**",keystone:"pr\
isma migrate deploy",sbt:"** *flywaymigrate|*flywayclean",lein:"migratus migrate|rollback|up|down|reset","doctrine-migra\
tions":"*migrate|*execute",yii:"migrate|migrate/up|migrate/down|migrate/redo|migrate/fresh",cake:"migrations migrate|rol\
lback|seed",drush:"updb|updatedb|sql-drop|sql:drop|deploy|site:install|si",mix:"** ecto.migrate|ecto.rollback|ecto.reset\
|ecto.setup|ecto.drop|ecto.load|ash.migrate|ash.reset|ecto.seed|ash.setup|ash_postgres.migrate|event_store.drop, run *se\
eds.exs, do ** ecto.drop*|ecto.migrate*|ecto.reset*|ecto.rollback*",flyway:"** migrate|clean|undo|baseline|repair|deploy",
liquibase:"** update*|rollback*|drop-all|dropall|changelog-sync|changelogsync|execute-sql|clear-checksums|clearchecksums\
|changelog-sync-to-tag|mark-next-changeset-ran|release-locks|releaselocks",mvn:"** flyway:migrate|flyway:clean|flyway:un\
do|flyway:repair|liquibase:update|liquibase:rollback|liquibase:dropall",gradle:"** *flywaymigrate|*flywayclean|*flywayun\
do|*flywayrepair|liquibaseupdate|*liquibaserollback*|*liquibasedropall|dropall",dotnet:"ef database update|drop","dotnet\
-ef":"database update|drop",goose:`** ${MIGRATION_VERBS}|up-*|down-*`,migrate:"up|down|drop|force|goto",dbmate:`${MIGRATION_VERBS}\
|drop|load`,atlas:"migrate apply|down|set, schema apply|clean","sql-migrate":MIGRATION_VERBS,tern:"migrate",soda:"migrat\
e !status, reset|drop",buffalo:"pop|db migrate|reset|drop !status",sqitch:"deploy|revert|rebase",sqlx:"migrate run|rever\
t, database|db reset|drop|setup",diesel:"migration run|revert|redo, database reset|setup|drop, setup","sea-orm-cli":"mig\
rate !status|generate|init",refinery:"migrate",firebase:"dataconnect:sql:migrate",supabase:"db push|reset, migration|mig\
rations up|down|repair, seed",hasura:"migrate|seed|seeds|metadata apply, deploy",wrangler:"d1 migrations apply",pscale:"\
deploy-request deploy|revert",edgedb:"migrate, migration apply",gel:"migrate, migration apply",skeema:"push",pgroll:"sta\
rt|complete|rollback|migrate",dbt:"seed|run|build|snapshot|run-operation|retry",vapor:"migrate",cargo:"sqlx migrate|data\
base run|revert|reset|drop|setup, loco db migrate|reset|down|seed",swift:"run * migrate","gh-ost":"--execute","pt-online\
-schema-change":"--execute",psqldef:"-f|--file|--apply",mysqldef:"--file|--apply","pg-schema-diff":"apply",reshape:"migr\
ation start|complete|abort",pgmigrate:"migrate|clean|baseline",evolve:"migrate|erase|repair",grate:"-c|-cs|--connections\
tring",schemachange:"deploy",sqlpackage:"/action:publish|/a:publish",efbundle:"**",fm:"migrate|rollback",pw_migrate:"mig\
rate|rollback",beanie:"migrate",ley:"up|down",rambler:"apply|reverse",geni:"up|down",zenstack:"migrate dev|deploy|reset,\
 db push|seed",redwood:"prisma migrate dev|deploy|reset, prisma db push|seed, data-migrate up",blitz:"db seed, prisma mi\
grate dev|deploy|reset",wasp:"db migrate-dev|seed|reset",astro:"db push|execute",sanity:"migration|migrations run --no-d\
ry-run",contentful:"space migration",superset:"db upgrade|downgrade",bench:"** migrate",craft:"up|migrate/all|migrate/up\
|migrate/down",dataform:"run"}},{rule:"migration",why:"rebuilds a warehouse's models",where:"production by default",commands:{
sqlmesh:"plan --auto-apply, run"}},{rule:"data",why:"changes a database's data",commands:{pg_restore:"-d|--dbname",pgloader:"\
*",mysqlimport:"*",mongorestore:"**",mongoimport:"**","django-admin":"createsuperuser|changepassword|clearsessions|remov\
e_stale_contenttypes",aws:"dynamodb put-item|update-item|delete-item|batch-write-item|transact-write-items|create-table|\
update-table, sqs purge-queue, cognito-idp admin-create-*|admin-delete-*|admin-update-*|admin-set-*|admin-disable-*",bq:"\
rm|load|insert|mk|update|cp|truncate",firebase:"firestore:delete|database:set|database:update|database:remove|database:p\
ush|auth:import|database:import",heroku:"pg:push|pg:copy|pg:backups:restore|pg:kill|pg:killall, pg:backups restore",convex:"\
import",vercel:"blob put|del|copy",wrangler:"kv key|bulk put|delete, kv:key|kv:bulk put|delete, r2 object put|delete, d1\
 time-travel restore",wp:"db import|reset|drop|clean, search-replace, option|post|user|comment add|create|update|delete",
influx:"delete|write","kafka-topics":"--delete|--alter","kafka-delete-records":"**",rabbitmqctl:"purge_queue|delete_queu\
e|reset|force_reset|delete_vhost","sqlite-utils":"insert|upsert|transform|drop-table|add-column|create-table|convert",supabase:"\
storage rm, branches delete",gcloud:"sql import, firestore import|bulk-delete, sql backups restore, spanner rows insert|\
update|delete, spanner databases ddl update",etcdctl:"put|del",pscale:"branch delete, database restore-dump",neonctl:"br\
anches delete|reset|restore",pgbench:"-i|--initialize",pgcopydb:"clone|copy",pgsync:"**",myloader:"**","pt-archiver":"--\
purge|--dest","pt-table-sync":"--execute",bcp:"* in",sqlldr:"**",csvsql:"--insert",litestream:"restore",elasticdump:"--o\
utput=http*","neo4j-admin":"** load|import|restore",cbt:"set|deleterow|deleteallrows|createtable",nodetool:"truncate*|de\
commission",sanity:"dataset|datasets import, documents create|delete",consul:"kv put|delete|import","kafka-consumer-grou\
ps":"--execute|--delete",rpk:"topic delete|trim-prefix",nats:"stream|kv purge|rm|del|put",celery:"** purge",rabbitmqadmin:"\
purge|delete",algolia:"indices|index|objects delete|clear|import",drush:"sql:sync|sql-sync",turso:"db import",artisan:"m\
odel:prune|queue:flush|queue:clear",dropuser:"*"}},{rule:"flags",why:"changes a feature flag",commands:{ldcli:"flags|seg\
ments toggle-*|update*|create*|delete*|archive|copy|patch*",unleash:"** enable|disable|toggle|create|update|archive|dele\
te|on|off",flagsmith:"** set|enable|disable|toggle|update|create|delete",configcat:"flag|flag-v2|setting ** create|updat\
e|rm|set|add",dvc:"targeting|features|variations|variables|overrides enable|disable|update|create|delete",siggy:"gates|c\
onfigs|experiments create|update|delete",statsig:"** enable|disable|create|update|delete",growthbook:"features toggle",flipt:"\
import",split:"splits|flags update|kill|restore",flipper:"enable|disable","django-admin":"waffle_flag|waffle_switch|waff\
le_sample|waffle_delete !-l|--list",rails:"flipper:enable*|flipper:disable*",aws:"appconfig start-deployment|create-host\
ed-configuration-version, evidently update-feature|create-feature|delete-feature",az:"appconfig feature set|enable|disab\
le|delete, appconfig feature filter add|update|delete",firebase:"remoteconfig:rollback",vercel:"flags enable|disable|set\
|add|create|rm|archive|update|rollout|remove|delete",artisan:"pennant:purge|pennant:clear",railway:"flag set|unset|delet\
e|rm|remove"}}]}});var WRITE_VERBS,ROLLOUT_VERBS,PACKAGE_VERBS,SERVICE_VERBS,DEPLOYS,init_deploys=__esm({"src/zones/rules/deploys.ts"(){"us\
e strict";WRITE_VERBS="deploy|create|update|set|set-*|add|add-*|remove|remove-*|patch|replace|restart|start|stop|reset|r\
esize|scale|swap|upgrade|rollback|promote|enable|disable|update-*|start-*|stop-*|reboot|restore|failover|suspend|resume",
ROLLOUT_VERBS="promote|abort|retry|undo|restart|pause|set",PACKAGE_VERBS="install|remove|purge|upgrade|dist-upgrade|full\
-upgrade|autoremove",SERVICE_VERBS="restart|stop|start|reload|kill|scale",DEPLOYS=[{rule:"deploy",why:"deploys or change\
s an app",where:"production",commands:{netlify:"deploy -p|--prodIfUnlocked",vercel:"buy credits|addon|pro|v0, firewall|r\
outes|redirects publish|promote|restore, firewall attack-mode|system-mitigations enable|disable|pause|resume, crons run,\
 project|projects pause|resume, promote|rollback !status, rolling-release|rr start|approve|abort|complete",shopify:"them\
e publish, theme push -l|-a|-p|--publish"}},{rule:"deploy",why:"deploys to a preview or a named environment",commands:{firebase:"\
hosting:channel:deploy",wrangler:"versions upload, deploy --env|-e !--env=|-e=, pages deploy|publish !--branch=main|--br\
anch=master, pages deployment create !--branch=main|--branch=master"}},{rule:"deploy",why:"deploys or changes an app",where:"\
production by default",commands:{wrangler:"deploy|publish|rollback, versions|triggers|pages deploy, pages deployment cre\
ate",cf:"deploy !*.mtar",firebase:"deploy|hosting:disable|hosting:clone|functions:delete|apphosting:rollouts:create",fly:`\
deploy|launch|scale|restart|suspend|resume, apps|machine|machines|m|postgres|pg ${SERVICE_VERBS}|update|run|clone|create\
|suspend|cordon|uncordon|failover, postgres|pg|mpg attach|detach|import, ips release, certs remove|delete, releases roll\
back, image update, secrets deploy, app restart, volumes|volume|vol extend, regions add|set|remove`,"trigger.dev":"deplo\
y|promote",gcloud:"app deploy, app services set-traffic, app versions migrate",kamal:"deploy|redeploy|rollback|setup, ap\
p maintenance|live|remove",convex:"deploy !--preview-create",deployctl:"deploy --prod"}},{rule:"deploy",why:"deploys or \
changes an app",commands:{vercel:"$ !--version, deploy|redeploy|.|./*|../*|/*|dist|out|public|apps/*, alias set|rm|remov\
e|*.*, cache purge|invalidate|dangerously-delete, env add|rm|remove|update, edge-config add|create|update|remove|rm|dele\
te, api -X=POST|-X=PUT|-X=PATCH|--method=POST|--method=PUT|--method=PATCH|-f|-F|--input, * $ --prod|--target !build|pull\
|ls|list|logs|inspect|dev|link|env|curl|open|whoami",netlify:"deploy|env:set|env:unset|env:import|env:clone|env:delete, \
api restoresitedeploy|rollbacksitedeploy",heroku:"restart|scale|rollback|ps:restart|ps:scale|ps:stop|ps:kill|ps:resize|p\
s:type|dyno:*|stop|kill|config:set|config:add|config:remove|features:enable|features:disable|stack:set|config:unset|main\
tenance:on|maintenance:off|releases:rollback|container:release|container:push|pipelines:promote|addons:create|addons:upg\
rade|pg:promote|pg:unfollow|pg:maintenance:run|addons:add|redis:promote|pg:upgrade*|addons:attach|addons:detach|addons:d\
owngrade|labs:enable|ps:autoscale:*|container:rm|buildpacks:set|buildpacks:add|apps:rename",railway:"up|deploy|redeploy|\
down|restart|scale, variables --set, variables|variable|vars|var set|delete|rm|remove, service redeploy|restart|scale",render:"\
deploys create, restart, services update",koyeb:"deploy, service|services|app|apps create|update|redeploy",dokku:"ps:res\
tart|ps:scale|ps:rebuild|ps:stop|config:set|git:sync|git:from-image|ps:start|config:unset",serverless:"deploy|rollback !\
list",sst:"deploy",sam:"deploy|sync",amplify:"push|publish, env remove",copilot:"deploy, * deploy",eb:"deploy|scale|sete\
nv|swap|create|restart",chalice:"deploy",zappa:"deploy|update|rollback|undeploy",supabase:"functions deploy|delete, conf\
ig push",deployctl:"deploy",deno:"deploy",modal:"deploy",surge:"!list|login|whoami",eas:"update|deploy|update:republish|\
update:rollback|update:roll-back-to-embedded|update:delete|channel:edit|channel:rollout|deploy:alias|deploy:promote|chan\
nel:pause|channel:resume|update:edit|env:create|env:update|env:delete",azd:"up|deploy|provision",func:"azure functionapp\
 publish",swa:"deploy",cap:"* deploy|deploy:rollback|deploy:restart|deploy:migrate|*:restart|*:stop|*:start",mina:"** de\
ploy",dep:"deploy|rollback",vapor:"deploy|rollback|redeploy",kamal:"app|proxy|accessory boot|reboot|stop|start|restart",
cf:"push|deploy|restart|restage|scale|stop|rollback|start|set-env",okteto:"deploy",devspace:"deploy",garden:"deploy",dagster:"\
deploy",prefect:"deploy",astro:"deploy",architect:"deploy",arc:"deploy",genezio:"deploy",clever:"deploy|restart|scale|st\
op",upsun:"push|redeploy",platform:"push|redeploy",forge:"deploy",envoy:"run deploy*",sf:"project deploy start|quick",databricks:"\
bundle deploy",kn:"service create|update|apply|delete","nixos-rebuild":"switch --target-host, boot|test --target-host",convex:"\
deploy, env set|remove|rm",caprover:"deploy",shopify:"app|hydrogen deploy, theme push",pm2:"deploy",docker:"stack deploy\
|rm, service update|scale|create|rm|rollback",nomad:"run|stop, job run|stop|scale|restart|revert|promote|dispatch, deplo\
yment promote|fail, alloc restart|stop",firebase:"hosting:channel:delete|functions:config:set|functions:config:unset|ext\
:install|ext:uninstall|ext:update|ext:configure|functions:config:clone",scalingo:"** deploy|restart|scale|env-set|env-un\
set",terminus:"env:deploy|env:clone-content|env:wipe",ampx:"pipeline-deploy, sandbox $","ecs-deploy":"**",ecspresso:"dep\
loy|rollback|scale",lambroll:"deploy|rollback",apex:"deploy",claudia:"create|update",waypoint:"up|deploy|release",spin:"\
deploy, cloud deploy",shuttle:"deploy",cargo:"shuttle|lambda deploy",fastly:"compute deploy|publish, service-version act\
ivate",sanity:"deploy|undeploy, graphql deploy",twilio:"serverless:deploy|serverless:promote",hugo:"deploy",ng:"deploy",
sfdx:"force:source:deploy|force:source:push|force:mdapi:deploy",mup:"deploy|restart|reconfig",meteor:"deploy",jets:"depl\
oy",convox:"deploy|scale|restart, releases promote|rollback","deploy-rs":"**",colmena:"apply",morph:"deploy",nixops:"dep\
loy",rover:"subgraph|graph publish"}},{rule:"deploy",why:"changes infrastructure",commands:{terraform:"apply|apply-all|i\
mport|refresh|taint|untaint|force-unlock, run-all|run apply, stack run apply, state rm|mv|push|replace-provider",pulumi:"\
up|update|import, state delete|move|rename|unprotect|remove",cdk:"deploy|bootstrap|watch|rollback|import",kubectl:`apply\
|create|delete|replace|patch|edit|scale|autoscale|set|rollout|drain|cordon|uncordon|taint|label|annotate|expose|run|new-\
app, argo rollouts ${ROLLOUT_VERBS}, cp * *:*`,"argo-rollouts":ROLLOUT_VERBS,tk:"apply|prune|delete",istioctl:"install|u\
pgrade",werf:"converge",kpt:"live apply",timoni:"apply, bundle apply",velero:"restore create",helm:"install|upgrade|roll\
back, secrets install|upgrade",helmfile:"apply|sync",skaffold:"run|deploy|apply|delete",argocd:"app sync|rollback|set|cr\
eate|patch|unset|terminate-op|delete-resource, app actions run",flux:"create|install|reconcile|suspend|resume|bootstrap|\
delete",kapp:"deploy|delete",eksctl:"create|scale|upgrade|update|set|drain|enable",kops:"update|rolling-update --yes","a\
nsible-playbook":"**",ansible:"-m|-a|--module-name|--args",salt:"** state.apply|state.highstate|state.sls|cmd.run|servic\
e.restart|service.stop|pkg.install",aws:"s3 rm|mb, s3 mv s3://*, s3 sync|cp|mv * s3://* $, * deploy|create-*|update-*|pu\
t-*|delete-*|batch-delete-*|modify-*|run-*|start-*|stop-*|reboot-*|restart-*|set-*|attach-*|detach-*|register-*|deregist\
er-*|authorize-*|revoke-*|execute-change-set|restore-*|failover-*|publish-version|publish-layer-version|send-command|sus\
pend-*|resume-*|enable-*|disable-*|add-*|remove-*|associate-*|disassociate-*|promote-*|rollback-*|swap-*|continue-*|canc\
el-update-stack|apply-*|change-*|import-*|replace-*|reset-*|switchover-*|upgrade-*",gcloud:`** ${WRITE_VERBS}|rolling-ac\
tion|promote-replica|abandon-instances|recreate-instances, run jobs execute, storage rm, storage mv gs://*, storage cp|r\
sync|mv * gs://*, builds triggers run`,az:`** ${WRITE_VERBS}|up|deallocate|config-zip|upload-batch|redeploy|reimage, sto\
rage blob|file upload`,doctl:`** ${WRITE_VERBS}|create-deployment|power-*`,gsutil:"rm, mv gs://*, cp|rsync|mv * gs://*",
hcloud:`* ${WRITE_VERBS}|poweroff|rebuild`,scw:`** ${WRITE_VERBS}`,"linode-cli":`* ${WRITE_VERBS}`,oci:`** ${WRITE_VERBS}\
|action|launch`,openstack:`** ${WRITE_VERBS}`,"vultr-cli":`** ${WRITE_VERBS}`,sceptre:"launch|create|update",rain:"deplo\
y",stacker:"build",terraspace:"up, all up",atmos:"terraform|helmfile apply|deploy",juju:"deploy|refresh|scale-applicatio\
n|add-unit",kubecfg:"update",qbec:"apply|delete",talosctl:"apply-config|upgrade*|reboot",kubeadm:"upgrade apply",kn:"ser\
vice import",puppet:"apply|agent","chef-client":"!-W|--why-run",knife:"bootstrap",pyinfra:"* *","ansible-pull":"**","ans\
ible-navigator":"run",civo:`** ${WRITE_VERBS}`,exo:`** ${WRITE_VERBS}`,upctl:`* ${WRITE_VERBS}`,yc:`** ${WRITE_VERBS}`,ibmcloud:`\
** ${WRITE_VERBS}`,s3cmd:"put|sync|cp|mv * s3://*, del|rm"}},{rule:"deploy",why:"starts a deploy workflow",commands:{gh:"\
workflow run *deploy*, workflow run -f=*=deploy*|-F=*=deploy*",glab:"ci run --variables=*DEPLOY*"}},{rule:"deploy",why:"\
disables a workflow",commands:{gh:"workflow disable"}},{rule:"publish",why:"starts a release workflow",commands:{gh:"wor\
kflow run *release*|*publish*"}},{rule:"deploy",why:"restarts or changes a service",where:"production only",commands:{systemctl:`${SERVICE_VERBS}\
|reload-or-restart|enable|disable|reboot|poweroff|try-restart|mask|halt`,service:`* ${SERVICE_VERBS}`,supervisorctl:SERVICE_VERBS,
pm2:`${SERVICE_VERBS}|delete|startorreload|startorrestart`,nginx:"-s",docker:`${SERVICE_VERBS}|rm|update|pause, compose ${SERVICE_VERBS}\
|up|down, container ${SERVICE_VERBS}|rm`,"docker-compose":`${SERVICE_VERBS}|up|down`,convex:"run",aws:"lambda invoke",gcloud:"\
functions call",reboot:"**",shutdown:"**",artisan:"down|up|queue:restart|horizon:terminate|horizon:pause|octane:reload",
gh:"variable set|delete","rc-service":`* ${SERVICE_VERBS}`,monit:SERVICE_VERBS,sv:`${SERVICE_VERBS}|down|up`,apachectl:"\
restart|graceful|stop, -k",caddy:"reload|stop",pg_ctl:`${SERVICE_VERBS}|promote`,pg_ctlcluster:`** ${SERVICE_VERBS}|prom\
ote`,patronictl:"** failover|switchover|restart|reinit","passenger-config":"restart-app",pumactl:"** restart|phased-rest\
art|stop",forever:"stop*|restart*",poweroff:"**",halt:"**",rclone:"sync|copy|copyto|move * *prod*:*|*:*prod*",glab:"vari\
able set|update|delete"}},{rule:"deploy",why:"stops processes or changes a host's setup",where:"production host",commands:{
kill:"* !-0|-l",pkill:"* !-0",killall:"* !-l",fuser:"-k",crontab:"-r|-e, *",iptables:"-A|-I|-D|-F|-P",ufw:"allow|deny|de\
lete|enable|disable|reset",certbot:"renew|certonly|delete|revoke",apt:PACKAGE_VERBS,"apt-get":PACKAGE_VERBS,yum:PACKAGE_VERBS,
dnf:PACKAGE_VERBS,apk:"add|del|upgrade",npm:"install|i|ci|update",pip:"install|uninstall",userdel:"*",useradd:"*",usermod:"\
*"}}]}});var DESTRUCTION,init_destruction=__esm({"src/zones/rules/destruction.ts"(){"use strict";DESTRUCTION=[{rule:"destroy",why:"\
destroys infrastructure",commands:{terraform:"destroy|destroy-all, apply -destroy|--destroy, run-all|run destroy, stack \
run destroy, backend delete, workspace delete, run-all|run apply -destroy",pulumi:"destroy|down|dn, stack rm|remove",cdk:"\
destroy",serverless:"remove",sst:"remove",sam:"delete",amplify:"delete",copilot:"* delete",eb:"terminate",eksctl:"delete",
kops:"delete --yes",azd:"down",kubectl:"delete namespace|namespaces|ns|ns/*|namespace/*|crd|node|nodes, delete all --all",
helm:"uninstall|delete|del|un",helmfile:"destroy|delete",argocd:"app delete",flux:"uninstall",vagrant:"destroy",kamal:"r\
emove",aws:"* terminate-*|delete-stack*|delete-cluster|delete-service|delete-function|delete-vpc|delete-distribution|del\
ete-load-balancer|delete-user-pool|delete-queue|delete-stream|delete-topic|delete-nat-gateway|delete-subnet|delete-envir\
onment|delete-api|delete-nodegroup|delete-rest-api|delete-app*|delete-domain|delete-auto-scaling-group|schedule-key-dele\
tion|close-account|delete-deployment-group|delete-compute-environment|delete-instance|delete-workgroup|delete-namespace|\
delete-state-machine|delete-identity-pool|delete-organization|delete-log-group",gcloud:"** delete",az:"** delete|delete-\
batch|purge",doctl:"** delete|rm",hcloud:"* delete",scw:"** delete|terminate","linode-cli":"* delete|rm|*-delete",oci:"*\
* delete|terminate|bulk-delete",openstack:"** delete","vultr-cli":"** delete|destroy",okteto:"destroy",databricks:"bundl\
e destroy",zappa:"undeploy",chalice:"delete",fly:"destroy, apps|app|machine|machines|m|postgres|pg|mpg|redis|storage des\
troy|delete|remove|rm, orgs delete",heroku:"destroy|apps:destroy|apps:delete|addons:destroy|addons:remove|pipelines:dest\
roy|spaces:destroy",vercel:"remove|rm, api -X=DELETE|--method=DELETE, integration-resource|ir|integration remove|rm, pro\
ject|projects rm|remove",netlify:"sites:delete",wrangler:"delete, pages project delete, queues|vectorize|hyperdrive|work\
flows|pipelines|containers delete",railway:"delete, environment|project delete, service delete",dokku:"*:destroy",firebase:"\
hosting:sites:delete|apphosting:backends:delete",vault:"secrets disable",op:"vault delete|remove|rm",doppler:"projects|e\
nvironments|configs delete",werf:"dismiss",garden:"delete|cleanup",devspace:"purge",istioctl:"uninstall",kubeadm:"reset",
talosctl:"reset",clusterctl:"delete",civo:"** remove|delete|rm",exo:"** delete",upctl:"* delete",ibmcloud:"** *-delete|*\
-rm|delete",aliyun:"* delete*",yc:"** delete",koyeb:"app|apps|service|services|database|databases|volume|volumes delete",
render:"services|postgres delete",cf:"delete|delete-service|delete-space|delete-org",clever:"delete",scalingo:"destroy|a\
ddons-remove",upsun:"project:delete|environment:delete",platform:"project:delete|environment:delete",sceptre:"delete",rain:"\
rm",juju:"destroy-*|kill-controller|remove-application",ampx:"sandbox delete",arc:"destroy","aws-nuke":"--no-dry-run","c\
loud-nuke":"aws|gcp",virsh:"undefine|vol-delete|pool-delete",lxc:"delete",incus:"delete",qm:"destroy",pct:"destroy",govc:"\
vm.destroy",vapor:"env:delete|project:delete"}},{rule:"destroy",why:"destroys a volume or a bucket",commands:{docker:"vo\
lume rm|remove|prune, system prune --volumes, compose down -v|--volumes, system reset","docker-compose":"down -v|--volum\
es",kubectl:"delete pvc|pv|pvc/*|pv/*|persistentvolume*|pvc,*|*,pvc|*,pvc,*",fly:"volumes|volume|vol destroy|delete|rm",
railway:"volume delete",aws:"s3 rb, s3 rm --recursive, * delete-bucket|delete-objects|delete-volume|delete-snapshot|dele\
te-file-system|delete-backup*|delete-repository|delete-vault|delete-recovery-point",gsutil:"rb, rm -r|-R",gcloud:"storag\
e rm -r|-R|--recursive",s3cmd:"rb, del|rm -r|--recursive",mc:"rb, rm -r|--recursive",rclone:"purge|delete",azcopy:"rm|re\
move",wrangler:"r2 bucket delete, kv namespace delete, kv:namespace delete",zfs:"destroy",zpool:"destroy",lvremove:"**",
vgremove:"**",btrfs:"subvolume delete",restic:"forget|prune",borg:"delete|prune|rdelete|repo-delete",velero:"backup dele\
te",tmutil:"delete*",kopia:"snapshot delete --delete",b2:"delete-bucket, bucket delete, rm -r|--recursive",s5cmd:"rb",pvremove:"\
**",rbd:"rm|remove",ceph:"osd pool delete|rm",vercel:"blob store remove|rm, blob delete-store|empty-store",supabase:"sto\
rage rm -r|--recursive, stop --no-backup",heroku:"pg:backups:delete",modal:"volume delete",kamal:"accessory remove"}},{rule:"\
destroy",why:"destroys a whole database",commands:{aws:"* delete-db-*|delete-table|delete-cache-cluster|delete-replicati\
on-group|delete-database",heroku:"pg:reset",wrangler:"d1 delete",turso:"db|group destroy",pscale:"database|db delete",neonctl:"\
projects|databases delete, project|database|db delete",supabase:"projects delete, db reset --linked",atlas:"clusters|pro\
jects delete, cluster|project|deployments delete",firebase:"firestore:databases:delete, firestore:delete --all-collectio\
ns, database:remove /",bq:"rm -r|-d",influx:"bucket delete",sanity:"dataset|datasets delete",pg_dropcluster:"*",upstash:"\
redis|db delete",fauna:"delete-database, database delete",ccloud:"cluster delete",cbt:"deletetable|deleteinstance",confluent:"\
kafka cluster delete, environment delete",vapor:"database:delete"}},{rule:"destroy",why:"deletes an issue or Claude Code\
's stored sessions",commands:{gh:"issue delete",glab:"issue delete",claude:"purge, project purge"}},{rule:"destroy",why:"\
deletes every scheduled job",commands:{crontab:"-r"}},{rule:"destroy",why:"deletes a repository",commands:{gh:"repo dele\
te",glab:"repo|project delete",tea:"repo|repos delete","git-delete":"*",hf:"repo|repos delete"}},{rule:"destroy",why:"wr\
ites to a device",commands:{mkfs:"** /dev/*",mke2fs:"** /dev/*",mkswap:"** /dev/*",wipefs:"-a|--all",blkdiscard:"*",fdisk:"\
/dev/* !-l|--list",sfdisk:"/dev/* !-l|--list|-d|--dump",sgdisk:"-Z|-z|-o|-n|-d|--zap-all|--clear",parted:"** mklabel|mkp\
art|rm|resizepart",cryptsetup:"luksformat|erase",diskutil:"erase*|zerodisk|partitiondisk|secureerase|reformat, apfs dele\
te*",nvme:"format|sanitize",badblocks:"-w",hdparm:"--security-erase|--security-erase-enhanced",pvcreate:"/dev/*",mdadm:"\
--create|--zero-superblock",gdisk:"/dev/* !-l",newfs:"/dev/*",mkntfs:"/dev/*",mkdosfs:"/dev/*",bmaptool:"copy * /dev/*",
ddrescue:"* /dev/*",asr:"restore --erase"}}]}});var READ_VERBS2,HARMLESS,init_harmless=__esm({"src/zones/rules/harmless.ts"(){"use strict";READ_VERBS2="list|list-*|ls|s\
how|show-*|describe|get|get-*|view|status|info|logs|log|tail|read|wait|history|validate|what-if|exists|query",HARMLESS=[
{rule:"green",why:"only reads, performs a dry run or changes this machine's settings",commands:{aws:"* describe-*|list-*\
|get-*|batch-get-*|head-*|wait|ls|tail|scan|query|filter-*|validate-*|lookup-*|search-*|test-*|help|presign|start-query|\
stop-query|start-live-tail|update-kubeconfig|create-change-set|delete-change-set|start-session|start-query-execution|exp\
ort-*|simulate-*|check-*, configure|sso|sts|login|logout, --generate-cli-skeleton|--no-execute-changeset",gcloud:`** ${READ_VERBS2}\
 !delete|deploy|update|create, deploy * ${READ_VERBS2}, config|auth|components|init|emulators|topic, alpha|beta emulator\
s`,az:`** ${READ_VERBS2}|download !delete|deploy|update|create|set, login|logout|account|config|configure|extension|bice\
p|upgrade|stack-whatif, deployment * create -w, boards ** create|update|add, repos pr create|update !--auto-complete !--\
status=completed`,doctl:`** ${READ_VERBS2}|kubeconfig !delete, auth`,hcloud:`** ${READ_VERBS2}, context`,scw:`** ${READ_VERBS2}\
, config`,"linode-cli":`** ${READ_VERBS2}|*-list|*-view`,kubectl:"rollout status|history, apply view-last-applied, confi\
g|auth|get|describe|logs|diff|explain|top, set|patch|label|annotate --local, set env --list, label|annotate --list !*=*|\
*-",helm:"template|diff|lint|show|get|status|history|list|plugin|repo|dependency|search",flux:"create --export",goose:"*\
* create|status|version|validate",liquibase:"** *-sql|update*sql|*rollback*sql !execute-sql !update|rollback","release-i\
t":"--release-version|--changelog","semantic-release":"changelog|generate-config, version --print|--print-tag|--print-la\
st-released|--print-last-released-tag|--no-push",oci:`** ${READ_VERBS2} !delete`,openstack:`** ${READ_VERBS2} !delete`,"\
vultr-cli":`** ${READ_VERBS2} !delete`,kubectx:"**",kubens:"**",heroku:"maintenance $, ps:scale|scale|ps:type|ps:resize \
$, pg:upgrade:wait|pg:upgrade:dryrun",fly:"deploy --build-only, launch --no-deploy, scale show",vercel:".|./*|../*|/*|ap\
ps/* build|pull|link|ls|inspect|logs --cwd",flyway:"-dryRunOutput",rails:"-T|--tasks",sam:"deploy --no-execute-changeset",
cdk:"deploy --no-execute","ansible-playbook":"--check|-C|--syntax-check|--list-tasks|--list-hosts|--list-tags",ansible:"\
--check|-C|--list-hosts|-m=ping|-m=setup","django-admin":"migrate --plan|--check",alembic:"--sql",flask:"db --sql",atlas:"\
migrate status|diff|lint|hash|new|validate",dbmate:"status|new|dump|wait","drizzle-kit":"--explain",console:"--dump-sql \
!--force, --write-sql",goreleaser:"--snapshot|--skip=*publish*|--skip-publish",cargo:"publish -n",mvn:"-DdryRun",gradle:"\
-m",nomad:"** plan|status|validate",wrangler:"r2|kv|kv:* --local",vagrant:"status","git-release":"$, show|download",sqlmesh:"\
--explain",rclone:"-n",restic:"-n",borg:"-n|--cache-only",s3cmd:"-n",salt:"** test=true",gsutil:"rsync -n",phinx:"-x",yalc:"\
**"}}]}});var REGISTRY_PATTERNS,WRITE_VERBS2,PUBLISHING,init_publishing=__esm({"src/zones/rules/publishing.ts"(){"use strict";REGISTRY_PATTERNS=
"publish|pub|unpublish|deprecate|undeprecate, stage publish|approve, dist-tag|dist-tags|tag|owner|author add|rm|remove, \
access public|set|grant",WRITE_VERBS2="create|add|update|edit|set|delete|remove|rm|import",PUBLISHING=[{rule:"publish",why:"\
changes a package in a registry, which is irreversible",commands:{npm:`${REGISTRY_PATTERNS}, access revoke|restricted`,pnpm:REGISTRY_PATTERNS,
yarn:`${REGISTRY_PATTERNS}, npm publish, npm tag add|remove, npm stage publish|approve, workspaces ** publish`,bun:"publ\
ish",deno:"publish",jsr:"publish",lerna:"publish, version !--no-push|--no-git-tag-version|--amend","pkg-pr-new":"publish",
"release-plz":"release",changelogen:"--push|--publish",bumpp:"!--no-push",dput:"*",hf:"upload",changeset:"publish",changesets:"\
publish",nx:"release !version|changelog|plan !--skip-publish",rush:"publish, version --bump --target-branch","semantic-r\
elease":"!-d","release-it":"!-d",np:"!--preview",vsce:"publish|unpublish",ovsx:"publish",cargo:"publish|yank, release -x\
|--execute, workspaces|ws publish, owner -a|-r|--add|--remove, smart-release -e|--execute",twine:"upload",poetry:"publis\
h",uv:"publish",hatch:"publish",flit:"publish",pdm:"publish",rye:"publish",maturin:"publish|upload","setup.py":"** uploa\
d",anaconda:"upload",gem:"push|yank|release, owner -a|-r|--add|--remove",rails:"release",mix:"hex.publish|hex.retire",rebar3:"\
hex publish",gleam:"publish",dotnet:"nuget push|delete",nuget:"push|delete",choco:"push",mvn:"** deploy|deploy:*|release\
:perform|jib:build",sbt:"** publish|publishsigned|ci-release",gradle:"** publish|*:publish|*publish*repository|*publish*\
central*|*publishtosonatype|*publishplugins|*publish*bundle|*publish*apk|*release*stagingrepositor*|jreleaser*release|ji\
b|*:jib|publishrelease|closeandrelease*|*publish*github*|artifactorypublish",lein:"deploy",pod:"trunk push|delete, repo \
push",dart:"pub publish",flutter:"pub publish",cabal:"upload",stack:"upload",luarocks:"upload",conan:"upload",swift:"pac\
kage-registry publish",snapcraft:"upload|release","ansible-galaxy":"collection publish, role import",buf:"push","web-ext":"\
sign","wasm-pack":"publish",auto:"shipit|release|canary|next|latest",beachball:"publish|canary","clean-publish":"**",melos:"\
publish --no-dry-run",nimble:"publish",opam:"publish",elm:"publish",spago:"publish","cpan-upload":"*",dzil:"release",mill:"\
** *publishall|*.publish",pixi:"upload|publish","rattler-build":"upload",devpi:"upload|push",cloudsmith:"push",package_cloud:"\
push|yank",fury:"push|yank",jf:"rt upload|u",aptly:"publish repo|snapshot|update|switch",wingetcreate:"submit",knife:"su\
permarket share|unshare",pdk:"release",charmcraft:"upload|release",tfx:"extension publish",apm:"publish",cog:"push",ollama:"\
push",comfy:"node publish"}},{rule:"publish",why:"publishes an image or a chart",commands:{docker:"push, image|manifest|\
compose ** push, build|buildx|builder --push|--output=type=registry*|-o=type=registry*|--output=*push=true*|-o=*push=tru\
e*, buildx imagetools create, compose build|up --push, compose publish","docker-compose":"push|publish, build --push",wrangler:"\
containers push, containers build -p|--push",buildah:"push, manifest push",skopeo:"copy|sync * docker://*, delete",crane:"\
push|copy|cp|tag|delete|mutate|append",oras:"push|cp|copy|attach",ko:"publish|build !--local|-L !--push=false",helm:"pus\
h|cm-push",regctl:"image copy, tag delete|rm, artifact put",flux:"push artifact",pack:"build --publish",gcloud:"builds s\
ubmit --tag|-t, ** images add-tag, artifacts docker tags add",az:"acr build|import",buildctl:"build --output=*push=true*",
depot:"push, build|bake --push",earthly:"--push",cr:"upload",aws:"ecr|ecr-public put-image, codeartifact publish-package\
-version",kamal:"build push|deliver",mvn:"-Dspring-boot.build-image.publish=true",gradle:"** bootbuildimage --publishIma\
ge",bazel:"run *:push*|*.push|*.publish"}},{rule:"publish",why:"publishes or changes a release",commands:{jreleaser:"ful\
l-release|release|deploy|publish",mike:"deploy -p|--push",gh:"release create|new|edit !--draft|-d, release upload|delete\
|delete-asset",glab:"release create|upload|delete",goreleaser:"$, release|publish",eas:"submit|build:submit|metadata:pus\
h, build --auto-submit",expo:"publish",fastlane:"** deliver|supply|pilot|release|upload_to_*|beta|deploy|testflight|apps\
tore|playstore","gh-pages":"**",mkdocs:"gh-deploy","electron-builder":"--publish=always|-p=always|--publish=onTag*","ele\
ctron-forge":"publish","git-release":"* !-d|--draft",tea:"release|releases create|delete",ghr:"*",butler:"push",docusaurus:"\
deploy",hexo:"deploy|d","ghp-import":"-p|--push",quarto:"publish","chrome-webstore-upload":"$, upload|publish",xcrun:"al\
tool --upload-app|--upload-package",firebase:"appdistribution:distribute",appcenter:"distribute release, codepush releas\
e*|promote","code-push":"release*|promote",shorebird:"release|patch",shopify:"app release",clasp:"deploy"}},{rule:"publi\
sh",why:"makes a repository public",commands:{gh:"repo edit --visibility=public, repo|gist create|new --public",glab:"re\
po create|update --public|--visibility=public|-P","git-create":"!-p|--private"}},{rule:"publish",why:"archives or rename\
s a repository",commands:{gh:"repo archive|rename"}},{rule:"publish",why:"buys a domain or changes DNS",commands:{aws:"r\
oute53 change-*|create-hosted-zone|delete-hosted-zone, route53domains register-*|transfer-*|renew-*|update-*|delete-*, l\
ightsail create-domain*|update-domain-entry|delete-domain*",gcloud:`** dns ** ${WRITE_VERBS2}|execute, ** domains ** reg\
ister|transfer|configure, ** domain-mappings create|delete`,az:`network dns|private-dns ** ${WRITE_VERBS2}|*-record, app\
service domain create`,doctl:`compute domain ** ${WRITE_VERBS2}`,vercel:`buy domain, domains|domain|dns buy|move|transfe\
r-in|${WRITE_VERBS2}`,heroku:"domains:add|domains:remove|domains:clear",flarectl:"dns|d|zone create*|update|delete|c|u|d\
|o",cli53:"rrcreate|rrdelete|rrpurge|create|delete|import",dnscontrol:"push","octodns-sync":"--doit",nsupdate:"**",netlify:"\
api *dnsrecord|*dnszone !get*",hcloud:`zone ** ${WRITE_VERBS2}`,"linode-cli":"domains *create|*update|*delete",cloudflared:"\
tunnel route dns",cf:`dns records ${WRITE_VERBS2}|batch`,scw:`dns record|zone ${WRITE_VERBS2}|clear|bulk-update`,"vultr-\
cli":`dns ** ${WRITE_VERBS2}`,oci:`dns ** ${WRITE_VERBS2}|patch`,openstack:`recordset|zone ${WRITE_VERBS2}`,civo:`domain\
|domains ** ${WRITE_VERBS2}`,lexicon:"* create|update|delete",pdnsutil:"add-record|replace-rrset|delete-rrset|create-zon\
e|delete-zone|load-zone",dokku:"domains:add|domains:set|domains:remove",railway:"domain *.*"}},{rule:"default-branch",why:"\
merges a pull request",commands:{gh:"pr merge !--disable-auto",glab:"mr merge|accept",tea:"pr|pulls merge",gt:"merge",az:"\
repos pr create|update --status=completed|--auto-complete",aws:"codecommit merge-*","git-pr":"merge","git-town":"ship","\
git-ship":"**","git-flow":"release|hotfix finish","git-spr":"merge",spr:"land|merge",ghstack:"land",arc:"land",bb:"pr me\
rge",lab:"mr merge"}},{rule:"default-branch",why:"changes the default branch on the server",commands:{gh:"repo edit --de\
fault-branch, repo sync --force",jj:"git push -b=main|-b=master|--bookmark=main|--bookmark=master|--all, bookmark|b set|\
s|move|m|delete|d main|master",glab:"repo update --defaultBranch"}},{rule:"discard",why:"deletes a remote branch",commands:{
gh:"pr close -d|--delete-branch","git-town":"delete|kill","git-delete-branch":"*",jj:"git push --deleted"}},{rule:"disca\
rd",why:"rewrites history or deletes a branch that may not be merged",commands:{bfg:"**","git-obliterate":"*","git-filte\
r-repo":"!--analyze","git-lfs":"migrate import|export !--no-rewrite",gt:"delete -f|--force"}}]}});var SECRETS,init_secrets=__esm({"src/zones/rules/secrets.ts"(){"use strict";SECRETS=[{rule:"secret",why:"reads or change\
s a secret manager's values",commands:{vault:"kv get|put|patch|delete|destroy|rollback|undelete, read|write|delete|unwra\
p !sys/*, token create, token lookup !-accessor, print token, login !-no-print, kv metadata delete, operator init|genera\
te-root",op:"read|inject, item|document get|create|edit|delete|share, get item|document, signin --raw, service-account c\
reate, connect token create",bw:"get|export|create|edit|delete|unlock, list items",bws:"secret get|list|create|edit|dele\
te",rbw:"get|code",akeyless:"get-secret-value|get-dynamic-secret-value|create-secret|update-secret-val",berglas:"access|\
create|update|delete|edit",hcp:"vault-secrets|vs secrets|s open|create|update|delete","keepassxc-cli":"show|clip|export",
convex:"env get|list",lpass:"show|export|edit|add|rm",pass:"* !ls|list|find|search|init|git|version",gopass:"* !ls|list|\
find|search|init|git|sync|version",doppler:"secrets !--only-names, configure get token, configure debug, configs tokens \
create",infisical:"secrets !folders, export",chamber:"read|export|env|write|delete",sops:"-d|--decrypt, decrypt|edit|set\
|unset, *.* !-e|--encrypt !updatekeys|encrypt","ansible-vault":"view|decrypt|edit|rekey|create","git-crypt":"export-key",
dotenvx:"keypair",aws:"secretsmanager get-secret-value|batch-get-secret-value|put-secret-value|create-secret|update-secr\
et|delete-secret|rotate-secret|restore-secret, ssm get-parameter* --with-decryption, ssm put-parameter --type=SecureStri\
ng, kms decrypt",gcloud:"** secrets versions access|add|destroy|disable, ** secrets create|delete, kms decrypt",az:"keyv\
ault secret show|download|set|delete|purge|backup|restore|recover, keyvault key download|backup, webapp|functionapp conf\
ig appsettings|connection-string list, containerapp secret show|set|remove, containerapp secret list --show-values, stat\
icwebapp secrets|appsettings list",kubectl:"get secret|secrets|secret/*|secrets/*|secret,*|*,secret|*,secrets -o=json*|-\
o=yaml|-o=*template*|-o=custom-columns*data*|--output=json*|--output=yaml|--output=*template*|--output=custom-columns*da\
ta*|--template, edit|patch|delete secret|secrets|secret/*, create secret !--dry-run, view-secret, set env --resolve, con\
fig view --raw|--flatten",heroku:"config|config:get|pg:credentials:url|pg:credentials:rotate|pg:backups:url|redis:creden\
tials|config:edit",vercel:"env pull --environment=production, pull --environment=production",netlify:"env:get, env:list \
--plain|--json",railway:"variables|variable|vars|var !--set !set",fly:"secrets set|unset|import",wrangler:"secret put|de\
lete|bulk, secret:bulk, pages|versions secret put|delete|bulk, secrets-store secret create|update|delete",gh:"secret set\
|delete|remove",glab:"variable get|export",firebase:"functions:secrets:access|functions:secrets:set|functions:secrets:de\
stroy|apphosting:secrets:access|functions:config:get|functions:secrets:prune|apphosting:secrets:set",supabase:"secrets s\
et|unset, projects api-keys",pulumi:"--show-secrets, env open, config set --secret",rails:"credentials:show|credentials:\
edit|credentials:fetch|secrets:show|secrets:edit|encrypted:show|encrypted:edit, credentials:diff *.enc",kamal:"secrets p\
rint|fetch|extract, config",sst:"secret list|set|remove|load",helm:"secrets decrypt|dec|view|edit",kubeseal:"--recovery-\
unseal","git-secret":"reveal|cat",blackbox_cat:"*",ejson:"decrypt",eyaml:"decrypt|edit",agenix:"-d|-e|--decrypt|--edit",
credstash:"get|getall|put|delete",conjur:"variable get|set|value",teller:"show|export|env|sh|put",esc:"open, env open, e\
nv get --show-secrets",envchain:"-s|--set",dcli:"password|p|secret|note|read",ksm:"secret get|notation",phase:"secrets g\
et|export|create|update|delete","dotenv-vault":"keys|decrypt, pull|push production",keyctl:"read|print|pipe","systemd-cr\
eds":"cat|decrypt",kwalletcli:"-e",nomad:"var get|put|purge",oci:"secrets secret-bundle get*, vault secret create-*|upda\
te-*",scw:"secret version access|create",doctl:"databases connection, registry docker-config",databricks:"secrets get-se\
cret|put-secret|delete-secret",dokku:"config:show|config:get|config:export",eb:"printenv",modal:"secret create|delete",encore:"\
secret set",eas:"secret:create|secret:delete|secret:push, env:list|env:get --include-sensitive",docker:"secret create|rm\
, swarm join-token|unlock-key",claude:"mcp get","django-admin":"diffsettings|print_settings",dotnet:"user-secrets list|s\
et|remove|clear",console:"secrets:reveal|secrets:set|secrets:remove|secrets:decrypt-to-local, secrets:list --reveal",artisan:"\
env:decrypt --env=prod*",vapor:"env:pull|env:push production",neonctl:"connection-string|cs",pscale:"password|service-to\
ken create",terraform:"output *password|*secret|*token|*secret_key|*private_key*, state pull",gpg:"*secret*|*credential*\
|*.env.prod* -d|--decrypt",age:"** *secret*|*credential*|*.env.prod* -d|--decrypt"}},{rule:"secret",why:"prints a token,\
 a private key or the keychain",commands:{gh:"auth token|git-credential, auth status -t|--show-token",glab:"auth status \
-t|--show-token, config get token, auth token",gcloud:"** print-access-token|print-identity-token|print-refresh-token, i\
am service-accounts keys create, ** api-keys get-key-string, config config-helper, sql generate-login-token, storage hma\
c create, compute reset-windows-password, redis instances get-auth-string",az:"account get-access-token, acr login -t|--\
expose-token, ** keys|credential list|show, ** show-connection-string|list-keys|list-publishing-credentials|list-publish\
ing-profiles, ad ** credential reset, ad sp create-for-rbac, ** admin-key show, ** keys|key|credential|credentials|admin\
-key renew|regenerate|rotate, ** regenerate-key*|renew-key*|regenerate-*-key*|list-*-keys|list-credentials|list-connecti\
on-strings|generate-sas",aws:"configure export-credentials, configure get|set *secret*|*token*, iam create-service-speci\
fic-credential|reset-service-specific-credential, redshift|redshift-serverless get-*credentials*, lightsail download-def\
ault-key-pair|get-*-password|get-instance-access-details, iot create-keys-and-certificate, sts get-session-token|get-fed\
eration-token|assume-role*, ec2 create-key-pair, iam create-access-key, ecr|ecr-public get-login-password|get-authorizat\
ion-token, codeartifact get-authorization-token, rds generate-db-auth-token, eks get-token, sso get-role-credentials, ec\
2 get-password-data, apigateway get-api-key* --include-value|--include-values","aws-vault":"export",heroku:"auth:token|a\
uthorizations:create|authorizations:info|authorizations:rotate",fly:"auth token, tokens create",firebase:"login:ci",npm:"\
token create, config get *_auth*|*_password",kubectl:"create token, whoami -t|--show-token",argocd:"account generate-tok\
en",hf:"auth token",uv:"auth token",turso:"auth token, db|group tokens create","docker-credential":"get",doctl:"auth tok\
en",wrangler:"auth token",stripe:"config --list",security:"find-generic-password|find-internet-password|dump-keychain|ex\
port|add-generic-password|add-internet-password|delete-*","secret-tool":"lookup|search|store|clear",keyring:"get|set|del",
"kwallet-query":"-r|--read-password",gpg:"--export-secret-keys|--export-secret-key|--export-secret-subkeys",azd:"auth to\
ken",cloudflared:"tunnel|access token",cf:"oauth-token",databricks:"auth token, tokens create",kubeadm:"token create|lis\
t",rclone:"config show|dump",upsun:"auth:token",platform:"auth:token",sf:"org display --verbose",yarn:"config get *autht\
oken*, config list, config --no-redacted",pnpm:"config get *_auth*|*_password","git-credential":"get",wg:"showconf, show\
 * private-key"}},{rule:"env-file",why:"reads or changes an env file",commands:{vercel:"env pull",direnv:"edit",artisan:"\
env:decrypt|env:encrypt, key:generate !--show",eas:"env:pull","dotenv-vault":"pull|push",shopify:"app|hydrogen env pull",
vapor:"env:pull|env:push"}},{rule:"guard",why:"changes Claude Code's settings or plugins",commands:{claude:"accept-progr\
am, plugin|plugins init|install|i|uninstall|remove|rm|enable|disable|update, plugin|plugins marketplace add|remove|rm|up\
date, config set|add|remove|rm, mcp add|add-*|remove|reset-*"}},{rule:"guard",why:"starts Claude Code without the guard'\
s hooks",commands:{claude:"--bare|--safe-mode|--restricted|--setting-sources=|--setting-sources=project*|--setting-sourc\
es=local*|--settings=*disableAllHooks*|--settings=*enabledPlugins*"}},{rule:"guard",why:"grants a key access to an accou\
nt or a repository",commands:{gh:"ssh-key|gpg-key add, repo deploy-key add"}},{rule:"guard",why:"changes git's hooks",commands:{
husky:"$, init|install|uninstall|add|set","pre-commit":"install|uninstall",lefthook:"install|uninstall|add","simple-git-\
hooks":"**",overcommit:"--install|--uninstall",prek:"install|uninstall","git-lfs":"uninstall"}}]}});var ROWS,init_rows=__esm({"src/zones/rules/rows.ts"(){"use strict";init_databases2();init_deploys();init_destruction();init_harmless();
init_publishing();init_secrets();ROWS=[SECRETS,HARMLESS,PUBLISHING,DESTRUCTION,DATABASES,DEPLOYS].flat()}});function getProgramRows(program){return ROWS.filter(row=>Object.hasOwn(row.commands,program))}function hasPatternOption(args,token){
return token.split("|").some(choice=>{let equalsIndex=choice.indexOf("=");return equalsIndex<0?hasOption(args,choice):getOptionValues(
args,choice.slice(0,equalsIndex)).some(value=>matchesWildcard(value,choice.slice(equalsIndex+1)))})}function matchesOperands(scope,args,[
token,...rest],startIndex,canSkipOperands=!1){if(token===void 0)return!0;if(token==="**")return matchesOperands(scope,args,
rest,startIndex,!0);for(let index=startIndex;index<args.length;index++){let arg=args[index]??"";if(consumeSteps(scope,.1),
arg[0]==="-"||arg[0]==="+")continue;if(arg.length<500&&(!arg.includes(" ")||/^\*\w+\*/.test(token))&&!(canSkipOperands&&
isNameOption(args[index-1]))&&matchesAnyChoice(arg.toLowerCase(),token)&&matchesOperands(scope,args,rest,index+1))return!0;
if(!canSkipOperands&&!/^-[^=]+$/.test(args[index-1]??""))return!1}return token==="$"}function matchesPattern({args,scope},pattern){
let tokens=pattern.split(" "),isCondition=token=>token[0]==="!"||token[0]==="-",isPresent2=token=>token[0]==="-"?hasPatternOption(
args,token):args.some(arg=>matchesAnyChoice(arg,token));return consumeSteps(scope,args.length/4),matchesOperands(scope,args,
tokens.filter(token=>!isCondition(token)),0)&&tokens.filter(isCondition).every(token=>token[0]==="!"?!isPresent2(token.slice(
1)):isPresent2(token))}function getSelectedTargets({program,args,scope}){let{hostEnv,selected}=scope.state,isKube=isOneOf(
program,"kubectl helm helmfile skaffold flux");if(hasOption(args,"--context --kube-context --kubeconfig --stack --projec\
t"))return[];let previousSelection=selected.get(isKube?"kubectl":program);return previousSelection||scope.remoteTarget?[
previousSelection??""]:program==="terraform"?[hostEnv.read(`${scope.shell.cwd}/.terraform/environment`)??""]:[(isKube?hostEnv.
read(hostEnv.env.KUBECONFIG??`${hostEnv.userHome}/.kube/config`):void 0)?.match(/^current-context:(.*)/m)?.[1]??""]}function applyRow(call,{
rule,why:reason,where}){let{program,args,scope}=call;if(rule==="green")return;if(!isOneOf(rule,"migration data flags dep\
loy")){flagRule(scope,rule,reason);return}if(where==="production"){flagRule(scope,"production",`${reason} in production`);
return}if(where==="production host"){isProductionHost(scope)&&flagRule(scope,"production",`${reason} in production`);return}
let names=[...omitFreeTextArguments(args,rule==="migration"&&program==="prisma"?"--name -n":""),...getSelectedTargets(call)],
host=rule==="migration"?findDatabaseHost(call):void 0;host&&hasProductionName([host])&&names.push(host),isRemoteReset(args,
host)&&!hasProductionName(names)&&flagRule(scope,"destroy","resets a database that is not on this machine"),rule==="depl\
oy"&&call.input?.startsWith(UNKNOWN)&&names.push(call.input.slice(0,500));let allNames=[...names,...listContextNames(scope,
rule)],isStagingHost=scope.remoteTarget==="host"&&hasNonProductionName(scope.context);where==="production only"&&!hasProductionName(
allNames)&&!isStagingHost||(where==="production by default"&&!hasNonProductionName(omitFreeTextArguments(allNames,ARTIFACT_OPTIONS).
filter(name=>!/^--local|^NODE_ENV=|\.[cm]?[jt]s$/.test(name)))&&!hasProductionName(allNames)?flagRule(scope,"production",
`${reason} in production, which is the default of ${program}`):flagChange(scope,rule,reason,names))}function classifyUnlistedSubcommand(call){
let{program,args,scope}=call,target=findCloudChangeTarget(program,args);if(!target)return;let inherited=program==="docke\
r"?scope.context.filter(name=>name.startsWith("DOCKER_")):listContextNames(scope,"deploy");hasProductionName([...omitFreeTextArguments(
target),...inherited,...getSelectedTargets(call)])&&flagRule(scope,"production",`runs a command of ${program} in product\
ion that is not known to be read-only`)}function classifyByRuleTables(call){let{program,args,scope}=call,rows=getProgramRows(
program);if(!rows.length)return!1;let createsRelease=args[0]==="version"&&args.length===1&&isOneOf(program,"semantic-rel\
ease lerna");if(program==="aws"&&args.at(-1)==="help"&&args.at(-2)?.[0]!=="-"||isHelpOrDryRun(args)&&!createsRelease)return!0;
let tasks=program==="rails"?args.filter(arg=>!arg.startsWith("db:migrate:status")):args,maskedCall={...call,args:maskResourceNames(
program,tasks)},row=rows.find(candidate=>matchesAnyPattern(maskedCall,candidate.commands[program]));return row?applyRow(
call,row):matchesAnyPattern(call,TARGET_SELECTION_PATTERNS)||classifyUnlistedSubcommand(maskedCall),isOneOf(program,"kub\
ectx kubens")?scope.state.selected.set("kubectl",args.join(" ")):matchesAnyPattern(call,TARGET_SELECTION_PATTERNS)&&scope.
state.selected.set(program,args.join(" ")),!0}var matchesAnyChoice,isNameOption,matchesAnyPattern,ARTIFACT_OPTIONS,TARGET_SELECTION_PATTERNS,
init_match=__esm({"src/zones/rules/match.ts"(){"use strict";init_analysis();init_production();init_arguments();init_wildcard();
init_cloud();init_database_url();init_rows();matchesAnyChoice=(word,choices)=>choices.split("|").some(choice=>matchesWildcard(
word,choice));isNameOption=option=>isOneOf(option,"-n --name -a --app --namespace --query --filter -x --exclude-task --t\
ask --tests --changelog-file");matchesAnyPattern=(call,patterns="")=>patterns.split(", ").some(pattern=>matchesPattern(call,
pattern));ARTIFACT_OPTIONS="--image --image-label --build-arg --build-target --dockerfile --var --define --only --except\
 --tag --version --cmd";TARGET_SELECTION_PATTERNS="config use-context|set-context, workspace select|new, stack select, c\
onfig set project, use, context use, account set, link, environment"}});function createOutputFileHandler(options){return({args,scope})=>{let files=options?getOptionValues(args,options):args.slice(
1).slice(-1);for(let file of files)file[0]!=="-"&&recordOpaqueWrite(scope,file)}}function findWriteHandler(program){let outputOptions=findTableEntry(
OUTPUT_FILE_OPTIONS,program);if(outputOptions!==void 0)return createOutputFileHandler(outputOptions);let subcommands=program.
startsWith("create-")?"*":findTableEntry(SUBCOMMANDS,program),options=findTableEntry(FORMATTERS,program);if(!(subcommands===
void 0&&options===void 0))return call=>{let{args,scope}=call;if(args.some(arg=>isOneOf(arg,"--check -check --check-only \
--diff --test --verify-no-changes"))||isHelpOrDryRun(args)||program==="isort"&&hasOption(args,"-c"))return;let operands=getOperands(
args,"--prefix -C --dir --cwd --filter -F --config -c --ext --ignore-path --select --line-length");if(options===""||hasOption(
args,options??"")||program==="ruff"&&operands[0]==="format"){let paths=operands.filter(word=>!isOneOf(word,"check format\
 lint fix run clippy"));for(let path of paths.length?paths:["."])analyzeWrite(scope,path)}else subcommands&&!args.some(arg=>isOneOf(
arg,"-g --global --location=global"))&&matchesAnyPattern(call,subcommands)&&recordOpaqueWrite(scope,getOptionValues(args,
"--prefix -C --dir --cwd")[0])}}var NODE_PACKAGE_PATTERNS,SUBCOMMANDS,FORMATTERS,OUTPUT_FILE_OPTIONS,init_writers=__esm(
{"src/zones/programs/writers.ts"(){"use strict";init_file_access();init_match();init_arguments();init_wildcard();NODE_PACKAGE_PATTERNS=
"install|i|ci|add|remove|rm|uninstall|un|update|up|upgrade|dedupe|prune|link|init|create|rebuild|patch-commit, version *\
, pkg set|delete|fix, audit fix",SUBCOMMANDS={npm:NODE_PACKAGE_PATTERNS,pnpm:NODE_PACKAGE_PATTERNS,yarn:`$, ${NODE_PACKAGE_PATTERNS}`,
bun:NODE_PACKAGE_PATTERNS,deno:"add|remove|install|fmt",uv:"add|remove|sync|lock|init|venv|format, version --bump, pip i\
nstall|uninstall|sync !--system",poetry:"add|remove|install|update|lock|init|sync",pip:"install -t|--target|-e|--editabl\
e","pip-compile":"**",pipenv:"install|uninstall|update|lock|sync",pdm:"add|remove|install|update|lock|sync",bundle:"$, i\
nstall|add|remove|update|lock",composer:"install|require|remove|update|dump-autoload",cargo:"add|remove|rm|update|fmt|fi\
x|init|new|vendor|generate-lockfile",go:"get|fmt|generate|fix, mod tidy|vendor|init|edit, work sync|init|use",mix:"deps.\
get|deps.update|format|*.gen.* !--check-formatted",dotnet:"add|remove|format|new|restore",dart:"format !--output=none|-o\
=none, fix --apply, pub get|add|remove|upgrade",flutter:"pub get|add|remove|upgrade",pod:"install|update",terraform:"fmt\
 !-write=false",zig:"fmt",dprint:"fmt",taplo:"fmt|format",gradle:"** *spotlessapply|*ktlintformat",mvn:"** spotless:appl\
y|versions:set",swift:"package update|resolve",rails:"generate|g|destroy|d","django-admin":"makemigrations|startapp",artisan:"\
make:*",ng:"generate|g|add",shadcn:"add|init",gh:"pr checkout|co, co, repo clone * $, run|release download !-D|--dir|-O|\
--output",glab:"mr checkout",vitest:"-u|--update",jest:"-u|--updateSnapshot","ast-grep":"-U|--update-all","php-cs-fixer":"\
fix",rye:"add|remove|sync|lock|fmt",pixi:"add|remove|install|update|init",hatch:"fmt|new",gleam:"add|remove|format|updat\
e","pre-commit":"autoupdate","lint-staged":"**","npm-check-updates":"-u|--upgrade",ncu:"-u|--upgrade",prisma:"format|ini\
t, db pull","drizzle-kit":"generate*|pull|introspect",alembic:"revision|init|merge",knex:"migrate:make|seed:make|init",sequelize:"\
*:generate|*:create|init !db:create",typeorm:"migration:generate|migration:create",supabase:"init, migration|functions n\
ew, db pull",changeset:"$, add|version|init","standard-version":"**","commit-and-tag-version":"**",lerna:"version|bootst\
rap",nx:"generate|g|format|format:write|migrate",nest:"generate|g|new",expo:"install|prebuild",playwright:"test -u|--upd\
ate-snapshots",buf:"format -w|--write",sqlfluff:"fix|format",jscodeshift:"* !-d",rector:"$, process","2to3":"-w",comby:"\
-i|-in-place",semgrep:"--autofix","patch-package":"**",helm:"create, dependency|dep update|up|build",kustomize:"edit",jj:"\
new|commit|squash|rebase|restore|edit|abandon|split",gt:"create|modify|checkout|co|restack|sync",rename:"* * !-n","7z":"\
x|e"},FORMATTERS={prettier:"--write -w",eslint:"--fix",stylelint:"--fix",oxlint:"--fix",standard:"--fix",markdownlint:"-\
-fix",biome:"--write --apply --fix",ruff:"--fix",gofmt:"-w",goimports:"-w",gofumpt:"-w",shfmt:"-w","golangci-lint":"--fi\
x",rubocop:"-a -A -x --autocorrect --auto-correct --autocorrect-all",standardrb:"--fix",autopep8:"-i --in-place",yapf:"-\
i --in-place","clang-format":"-i",ktlint:"-F --format",cargo:"--fix",black:"",isort:"",rustfmt:"",pint:"",swiftlint:"--f\
ix","markdownlint-cli2":"--fix",autoflake:"-i --in-place",codespell:"-w --write-changes",phpcbf:"",pyupgrade:"",swiftformat:"",
stylua:"","google-java-format":"-i -r --replace",scalafmt:"",csharpier:"",nixfmt:"",alejandra:"",mdformat:"",yamlfmt:"",
ormolu:"-i",ocamlformat:"-i --inplace",docformatter:"-i --in-place",typos:"-w --write-changes",xo:"--fix",tslint:"--fix",
knip:"--fix","sort-package-json":"",oxfmt:"",golines:"-w"},OUTPUT_FILE_OPTIONS={pg_dump:"-f --file",pg_dumpall:"-f --fil\
e",mysqldump:"-r --result-file",mongodump:"-o --out",mongoexport:"-o --out",pandoc:"-o --output",openssl:"-out -keyout",
gpg:"-o --output",age:"-o --output",dot:"-o",convert:"",magick:"",ffmpeg:""}}});function findHandler(program){let handlers=HANDLERS.flatMap(table=>Object.keys(table).flatMap(names=>isOneOf(program,names)?
table[names]??[]:[])),writer=findWriteHandler(program);if(writer&&handlers.unshift(writer),!!handlers.length)return(call,runner2)=>handlers.
reduce((output,handler)=>output??handler(call,runner2),void 0)}var HANDLERS,init_programs=__esm({"src/zones/programs/ind\
ex.ts"(){"use strict";init_wildcard();init_builtins();init_comments();init_databases();init_files2();init_find();init_git();
init_http();init_interpreters();init_packages();init_payments();init_readers();init_remotes();init_wrappers();init_writers();
HANDLERS=[{gh:classifyGhComment,git:classifyGitCall,stripe:classifyStripeCall},BUILTINS,READERS,FILE_PROGRAMS,FINDERS,PACKAGE_TOOLS,
WRAPPERS,INTERPRETERS,HTTP_CLIENTS,DATABASE_CLIENTS,REMOTES]}});function readScripts({program,input="",scope},words){let inputFile=parseFileReference(input);return(inputFile?[inputFile,
...words]:[...words,input].flatMap(text=>text.split(/[\s;&|'"]+/))).filter(name=>name&&name[0]!=="-").slice(0,MAX_INSPECTED_FILES2).
flatMap(name=>{let path=resolveWordPath(scope,name.replace(/^~(?=\/)/,scope.state.hostEnv.userHome)),text=scope.state.written.
get(path)??scope.state.hostEnv.read(path)??"";return isOneOf(program,"at batch crontab")||/\.(ba|z)?sh$/.test(name)||text.
startsWith("#!")?text:[]})}function classifyLauncher(call){let{program,args,input="",scope}=call,nameOptions=findTableEntry(
NAME_OPTIONS,program);if(nameOptions===void 0||scope.remoteTarget)return;let isName=(word,index)=>!/\s/.test(word)&&isOneOf(
args[index-1]?.replace(/^-[a-z]+(?=[a-z]$)/i,"-"),nameOptions),words=args.filter((word,index)=>!isName(word,index));[words.
join(" "),input,...readScripts(call,words)].some(text=>MITHRA_CALL.test(text))&&flagRule(scope,"guard",`passes mithra to\
 ${program}, where it runs as you and not as this session`)}var MAX_INSPECTED_FILES2,NAME_OPTIONS,MITHRA_CALL,init_launchers=__esm(
{"src/zones/programs/launchers.ts"(){"use strict";init_analysis();init_file_access();init_wildcard();MAX_INSPECTED_FILES2=
20,NAME_OPTIONS={tmux:"-s -t -n -c -S -L -b",byobu:"-s -t -n -c",screen:"-S -r -x -p -t",zellij:"-s -n --session --name \
--cwd","systemd-run":"-u --unit --description --working-directory",at:"",batch:"",crontab:"",launchctl:"-l",osascript:"",
pueue:"-g -l -w",tsp:"",wezterm:"--cwd",kitty:"",kitten:""},MITHRA_CALL=/(?:(?<![a-z\d.-])mithra|\/dist\/cli\.js)["')]{0,3}[ \t]+["']?(?:--?)?[a-z$\uE000]/i}});var MIGRATION_VERBS2,DATABASE_VERBS,WRITE_VERBS3,OPERATION_VERBS,UNKNOWN_PROGRAM_RULES,init_unknown_programs=__esm({"src\
/zones/rules/unknown-programs.ts"(){"use strict";MIGRATION_VERBS2="up|down|run|apply|latest|rollback|reset|redo|revert|f\
resh|deploy",DATABASE_VERBS="migrate|seed|reset|rollback|push|upgrade|downgrade|wipe",WRITE_VERBS3="create|add|update|ed\
it|set|delete|remove|rm",OPERATION_VERBS="migrate|seed|rollback|restart|scale|promote|release|rollout|apply|up|push|ship\
|backfill|purge|wipe|truncate",UNKNOWN_PROGRAM_RULES=[{rule:"secret",why:"by its subcommand reads or changes a secret",patterns:"\
secret|secrets get|read|reveal|export|download|access|decrypt|set|put, auth token|print-token|print-access-token, auth:t\
oken"},{rule:"destroy",why:"by its subcommand destroys infrastructure",patterns:"destroy|teardown, cluster|clusters|buck\
et|buckets|volume|volumes|database|databases|server|servers|instance|instances|stack delete|destroy|terminate"},{rule:"p\
ublish",why:"by its subcommand publishes",patterns:"publish|unpublish !--local"},{rule:"publish",why:"by its subcommand \
buys a domain or changes DNS",patterns:`dns ${WRITE_VERBS3}, dns record|records ${WRITE_VERBS3}, domain|domains buy|regi\
ster|purchase|transfer`},{rule:"flags",why:"by its subcommand changes a feature flag",patterns:"flag|flags|feature-flag|\
feature-flags enable|disable|toggle|on|off|set|update|create|delete"},{rule:"migration",why:"by its subcommand changes a\
 database",patterns:`db|database ${DATABASE_VERBS}|drop, migrate|migration|migrations ${MIGRATION_VERBS2}, db:migrate|db\
:seed|db:reset|db:rollback|db:push|migrate:up|migrate:down|migrate:latest|migration:run`},{rule:"deploy",why:"by its sub\
command deploys",patterns:"deploy|redeploy, app|apps|site|service|services|function|functions|stack|project|cloud deploy\
|redeploy"},{rule:"deploy",why:"by its subcommand changes something",where:"production only",patterns:`${OPERATION_VERBS}\
, app|apps|service|services|deployment|deployments|release|releases|env ${OPERATION_VERBS}|stop|set|delete`}]}});function findWrappedCommandIndex(args){let separatorIndex=args.indexOf("--"),programIndex=args.findIndex((arg,index)=>index<
args.length-1&&isOneOf(arg,UNAMBIGUOUS_PROGRAMS));return separatorIndex>=0&&(programIndex<0||separatorIndex<programIndex)?
separatorIndex+1:args.slice(0,Math.max(programIndex,0)).filter((arg,index)=>arg[0]!=="-"&&args[index-1]?.[0]!=="-").length<=
2?programIndex:-1}function classifyUnknownProgram(call,runner2){let{program,args,input,scope}=call;if(!args.length||isOneOf(
program,NON_WRAPPER_PROGRAMS)||isOneOf(args[0],HARMLESS_SUBCOMMANDS)||splitIdentifier(program).some(word=>isOneOf(word,READ_ONLY_WORDS2)))
return;let start=findWrappedCommandIndex(args);if(start>=0){let context=[...scope.context,...args.slice(0,start)].slice(
-50);runner2.classifyWords({...scope,context},args.slice(start),input)}let wrapperCall={...call,args:start<0?args:args.slice(
0,start)},row=UNKNOWN_PROGRAM_RULES.find(({patterns})=>matchesAnyPattern(wrapperCall,patterns)),isReadOnly=args.slice(1,
3).some(arg=>arg!=="test"&&isOneOf(arg,`${READ_ONLY_WORDS2} show info history --check --plan`));if(!row||isReadOnly||isHelpOrDryRun(
args))return;let[first=""]=args;(!(first[0]==="-"||!scope.remoteTarget&&scope.state.hostEnv.getPathKind(resolveWordPath(
scope,first)))||!isOneOf(row.rule,"deploy destroy publish")||hasProductionName(args)||hasNonProductionName(args))&&applyRow(
wrapperCall,row)}var NON_WRAPPER_PROGRAMS,READ_ONLY_WORDS2,HARMLESS_SUBCOMMANDS,UNAMBIGUOUS_PROGRAMS,init_unknown=__esm(
{"src/zones/programs/unknown.ts"(){"use strict";init_file_access();init_paths();init_production();init_match();init_unknown_programs();
init_arguments();init_wildcard();NON_WRAPPER_PROGRAMS="pytest mocha ava rspec phpunit pest ctest playwright cypress tsc \
mypy pyright pylint flake8 shellcheck hadolint yamllint tflint pgrep pidof ps lsof id groups getent passwd adduser last \
finger journalctl dig host nslookup ping whois locate mdfind apropos whatis info help history hash compgen complete unal\
ias code cursor subl open xdg-open say figlet cowsay banner logger wall notify-send yes tr seq expr z brew port snap pac\
man winget scoop apt-cache dpkg rpm cheat explainshell howdoi llm codex gemini aider ack cloc tokei act serve http-serve\
r ncdu dust kubeconform kubeval tfsec espeak",READ_ONLY_WORDS2="test tests spec check lint status plan list diff log log\
s help validate verify explain docs search find",HARMLESS_SUBCOMMANDS=`${READ_ONLY_WORDS2} show info init describe histo\
ry install uninstall add remove upgrade update which why view`,UNAMBIGUOUS_PROGRAMS="git gh rm sh bash sudo npm npx pnpm\
 yarn bunx node python python3 php bundle rails rake make psql mysql mongosh redis-cli sqlite3 dropdb kubectl helm terra\
form tofu terragrunt pulumi cdk aws gcloud az docker vercel netlify wrangler flyctl fly heroku firebase serverless ansib\
le-playbook prisma knex alembic flyway liquibase cargo twine mvn gradle curl ssh stripe"}});function normalizeProgramName(name){if(!/[^a-z]/.test(name))return findTableEntry(ALIASES,name)??name;let normalizedName=(0,import_node_path27.basename)(
name.replace(/(?<=.)@[^/@]*$/,"")).toLowerCase().replace(/\.(exe|cmd|phar)$|(?<=^(python|pip|ruby|php))[\d.]+$|(?<=^mkfs)\..*|(?<=^kafka-[a-z-]{1,30})\.sh$|(?<=^(docker|git)-credential)-.*/,
"").replace(/(?<=^(netlify|eas|sequelize|redis|dotenv|unleash|twilio|chrome-webstore-upload|hasura|contentful|knex))-cli$/,
"");return findTableEntry(ALIASES,normalizedName)??normalizedName}function isMithra(scope,name){if(!name.includes("/"))return normalizeProgramName(
name)==="mithra";let path=resolveWordPath(scope,name),{hostEnv}=scope.state;return path.endsWith("/dist/cli.js")?!hostEnv.
getPathKind(path)||!!hostEnv.getPathKind(`${path.slice(0,-11)}bin/mithra`):[path,name].some(candidate=>normalizeProgramName(
candidate)==="mithra")}function applyZoneLists(scope,assignments,words){let variants=[words,[(0,import_node_path27.basename)(
words[0]??""),...words.slice(1)]],listedZone=findListedZone(scope.state.hostEnv.settings,(entry,zone)=>variants.some(variant=>matchesCommandEntry(
entry,[...assignments,...variant])||zone!=="green"&&matchesCommandEntry(entry,variant)));return listedZone&&listedZone!==
"green"&&recordFinding({...scope,suppressedZone:void 0},listedZone),listedZone==="green"&&!scope.context.length?{...scope,
suppressedZone:"all"}:scope}function classifyWords(outerScope,line,input,runner2){let start=line.findIndex(word=>!isAssignment(
word));if(start<0)return"";consumeSteps(outerScope,2+line.reduce((sum,word)=>sum+.2+word.length/200,(input?.length??0)/200));
let assignments=line.slice(0,start),words=line.slice(start),[name="",...args]=words,scope=applyZoneLists(outerScope,assignments,
words);if(assignments.length){scope={...createSubshellScope(scope),context:[...scope.context,...assignments].slice(-50)};
for(let assignment of assignments)scope.shell.variables[assignment.slice(0,assignment.indexOf("="))]=assignment.slice(assignment.
indexOf("=")+1)}let functionBody=scope.state.functions.get(name),functionOutput;if(functionBody){let{parameters}=scope.shell;
scope.shell.parameters=args,functionOutput=functionBody({...scope,subject:void 0},input),scope.shell.parameters=parameters}
if(isMithra(scope,name))return scope.state.mithra.push(args.map(arg=>isKnown(arg)?arg:void 0)),createUnknownOutput(words);
if(name.startsWith("/etc/init.d/"))return runner2.classifyWords(scope,["service",(0,import_node_path27.basename)(name),...args]);
let program=normalizeProgramName(name);(!isKnown(program)||name.startsWith(`${UNKNOWN}<`))&&(program=program.slice(1).replace(
/_(bin|cmd|path)$/,""),program==="shell"?program="sh":isOneOf(program,TOOL_VARIABLES)||flagRule(scope,"unreadable","runs\
 a command that is known only at run time"));let call={program,args,input,scope};classifyLauncher(call);let handler=findHandler(
program),{state}=scope,useCount=state.secretUseCount,isSecretUse=isCapturedRead(call,!!handler);isCopyingSecret(call)&&(state.
isSecretExposed=!0);let output=classifyProgram({...call,scope:{...scope,isSecretUse}},name,handler,runner2)??functionOutput,
isFiltered=isOneOf(program,FILTERS)&&[input,...args].some(isTainted);return isFiltered&&isRedactingFilter(program,args)?
UNKNOWN:isFiltered||isSecretUse&&state.secretUseCount>useCount?createTaintedOutput(words):output??removeTaint(createUnknownOutput(
words))}function classifyProgram(call,name,handler,runner2){let output=handler?.(call,runner2);if(output!==void 0)return output;
let isListed=classifyByRuleTables(call),uncapturedCall={...call,scope:{...call.scope,isSecretUse:!1}};classifyOperands(uncapturedCall),
!handler&&!isListed&&(/[/.]/.test(name)&&classifyScriptFile(uncapturedCall,name,runner2),call.scope.state.functions.has(
name)||classifyUnknownProgram(call,runner2))}var import_node_path27,ALIASES,TOOL_VARIABLES,init_command2=__esm({"src/zon\
es/shell/command.ts"(){"use strict";import_node_path27=require("node:path");init_analysis();init_file_access();init_lists();
init_programs();init_files2();init_launchers();init_names();init_unknown();init_match();init_secret_flow();init_wildcard();
init_arguments();ALIASES={flyctl:"fly",tofu:"terraform",terragrunt:"terraform",tf:"terraform",cdktf:"cdk","aws-cdk":"cdk",
oc:"kubectl",k:"kubectl",podman:"docker",nerdctl:"docker",vc:"vercel",ntl:"netlify",sls:"serverless","firebase-tools":"f\
irebase",rake:"rails","manage.py":"django-admin",django:"django-admin",mariadb:"mysql",mongo:"mongosh",pgcli:"psql",mycli:"\
mysql",valkey:"redis","valkey-cli":"redis","keydb-cli":"redis","huggingface-cli":"hf","kubectl-argo-rollouts":"argo-roll\
outs","podman-compose":"docker-compose",flywaydb:"flyway",mvnw:"mvn",gradlew:"gradle",gmake:"make",nodejs:"node",bao:"va\
ult",hub:"git","typeorm-ts-node-commonjs":"typeorm","typeorm-ts-node-esm":"typeorm",symfony:"console",gsed:"sed",gawk:"a\
wk","claude-code":"claude",neon:"neonctl",semantic_release:"semantic-release","python-semantic-release":"semantic-releas\
e",awscli:"aws",kubecolor:"kubectl",finch:"docker",jfrog:"jf",rw:"redwood","mariadb-admin":"mysqladmin","mariadb-import":"\
mysqlimport",iredis:"redis","dotnet-fm":"fm",gpg2:"gpg",mcli:"mc",gfind:"find",grm:"rm"},TOOL_VARIABLES="python pip node\
 npm cc cxx make go cargo java editor pager browser docker kubectl psql git terraform"}});function expandAssignment(scope,{name,value,append}){let previousValue=append?scope.shell.variables[name]??UNKNOWN+name:
"";return value.type==="Word"?`${name}=${previousValue}${expandToString(scope,value,visitNode)}`:`${name}=${[previousValue,
...value.elements.flatMap(word=>expandToFields(scope,word,visitNode))].filter(Boolean).join(ITEM_SEPARATOR)}`}function applyAssignments(scope,assignments){
for(let assignment of assignments)scope.shell.variables[assignment.slice(0,assignment.indexOf("="))]=assignment.slice(assignment.
indexOf("=")+1)}function countRedactedSteps(steps){for(let[index,step]of steps.entries()){if(step.type!=="Command")break;
let program=step.name?.value??"",args=step.args.map(arg=>arg.type==="Word"?arg.value:"");if(isRedactingFilter(program,args))
return index;let preservesLines=isOneOf(program,"cat grep egrep rg sort head tail uniq")&&!hasOption(args,"-o -r -c --on\
ly-matching --replace"),preservesStdout=step.redirects.every(redirect=>redirect.type!=="HereDoc"&&redirect.descriptor?.type===
"FileDescriptor"&&redirect.descriptor.value===2);if(!preservesLines||!preservesStdout)break}return 0}function applyRedirects(scope,redirects,pipedInput,body){
let input=pipedInput,file;for(let redirect of redirects){if(redirect.type==="HereDoc"){input=redirect.body.parts?expandParts(
scope,redirect.body.parts,visitNode):redirect.body.text;continue}if(!redirect.target)continue;let target=redirect.type===
"HereString"?expandToString(scope,redirect.target,visitNode):expandToFields(scope,redirect.target,visitNode).join(" ");redirect.
operator==="<<<"?input=target:redirect.operator==="<"?(analyzeRead(scope,target),input=target.startsWith("/dev/fd/")?target.
slice(8):target==="/dev/null"?void 0:createFileReference(target)):redirect.operator.endsWith("&")&&/^(\d+-?|-)$/.test(target)||
(analyzeWrite(scope,target),(redirect.descriptor?.type!=="FileDescriptor"||redirect.descriptor.value===1)&&(file=resolveWordPath(
scope,target)))}let output=body(input);return file&&!file.startsWith("/dev/")&&scope.state.written.set(file,output),isTainted(
output)&&(file?file!=="/dev/null":redirects.some(isRedirectedToStderr))&&(scope.state.isSecretExposed=!0),file?"":output}
function visitSimpleCommand(outerScope,node,pipedInput){let assignments=node.prefix.flatMap(child=>child.type==="Assignm\
ent"?[expandAssignment(outerScope,child)]:[]),nodes=node.name?[node.name,...node.args]:[],words=nodes.flatMap(child=>child.
type==="Word"?expandToFields(outerScope,child,visitNode):[expandAssignment(outerScope,child)]);node.name||applyAssignments(
outerScope,assignments);let[testStart,testEnd]=outerScope.testSpan??[0,0],isTest=node.pos>=testStart&&(nodes.at(-1)??node).
end<=testEnd;return applyRedirects({...outerScope,subject:outerScope.subject??words.join(" ")},node.redirects,pipedInput,
input=>{if(!words.length)return"";let line=[...outerScope.shell.exported,...assignments,...words].join(" "),subject=outerScope.
subject??(input===void 0?line:`${line} < ${input}`),scope={...outerScope,subject,suppressedZone:outerScope.suppressedZone??
(isTest?"yellow":void 0)};return classifyWords(scope,[...assignments,...words],input,runner)})}function visitNodes(scope,nodes,input){
let output="";for(let node of nodes){let nodeOutput=node?visitNode(scope,node,input):"";output+=nodeOutput&&output.endsWith(
UNKNOWN)?`
${nodeOutput}`:nodeOutput}return output}function visitNode(outerScope,node,input){let scope={...outerScope,depth:outerScope.
depth+1};if(scope.depth>MAX_DEPTH)throw new AnalysisLimitError;switch(consumeSteps(scope,.5),node.type){case"Command":return visitSimpleCommand(
scope,node,input);case"Script":return node.errors?.length&&flagRule(scope,"unreadable","does not parse as a shell comman\
d"),visitNodes(scope,node.commands,input);case"Statement":return visitNode(node.background?createSubshellScope(scope):scope,
node.command,input);case"CompoundList":case"AndOr":return visitNodes(scope,node.commands,input);case"Pipeline":{let isSingleCommand=node.
commands.length===1,redactedCount=isSingleCommand?0:countRedactedSteps(node.commands),getStepScope=index=>({...createSubshellScope(
scope),stdout:index<redactedCount?"redacted":index<node.commands.length-1?"captured":scope.stdout});return node.commands.
reduce((pipedInput,step,index)=>visitNode(isSingleCommand?scope:getStepScope(index),step,pipedInput),input)??""}case"Sub\
shell":return visitNode(createSubshellScope(scope),node.body,input);case"CommandExpansion":case"ProcessSubstitution":case"\
ArithmeticCommandExpansion":if(node.script)return visitNode({...createSubshellScope(scope),stdout:"captured"},node.script);
throw new AnalysisLimitError;case"Redirected":return applyRedirects(scope,node.redirects,input,stdin=>visitNode(scope,node.
command,stdin));case"Function":{let name=node.name.value,body=(caller,stdin)=>{scope.state.functions.set(name,()=>"");let output=visitNode(
caller,node.body,stdin);return scope.state.functions.set(name,body),output};return scope.state.functions.set(name,body),
""}case"For":case"Select":{let values=node.wordlist?.flatMap(word=>expandToFields(scope,word,visitNode))??scope.shell.parameters??
[],output="";for(let value of values.length?new Set(values):[UNKNOWN+node.name.value])scope.shell.variables[node.name.value]=
value,output+=visitNode(scope,node.body,input);return output}default:{let children=[];return forEachChild(node,child=>children.
push(child)),visitNodes(scope,children,input)}}}function parseAndVisit(scope,source,input){let substitutionCount=source.
match(/[$<>]\((?![^()'"\\#]{0,200}\))|\$\{(?![^{}]{0,200}\})/g)?.length??0,hereDocCount=source.match(/<</g)?.length??0,operatorCount=source.
match(/[|&;]/g)?.length??0;consumeSteps(scope,5+source.length*(1+substitutionCount/2)/25+operatorCount/4+hereDocCount**2/
50);let script=parse2(source),testCommand=scope.state.hostEnv.settings.test?.trim()??"",testOffset=testCommand?source.indexOf(
testCommand):-1,output=visitNode({...scope,testSpan:testOffset<0?void 0:[testOffset,testOffset+testCommand.length]},script,
input);return{script,output}}function isLiteral(node){return node.type==="Word"||node.type==="DoubleQuoted"?node.parts?.
every(isLiteral)??!0:isOneOf(node.type,"Literal SingleQuoted AnsiCQuoted")}function isPlainMithra({commands:[first,second],
errors}){let command=first?.command;if(second||errors?.length||first?.background||command?.type!=="Command")return!1;let isHarmless=redirect=>redirect.
type==="HereDoc"?!!redirect.delimiter?.quoted:redirect.operator===">&"&&/^[12]$/.test(redirect.target?.text??"");return command.
name?.text==="mithra"&&!command.prefix.length&&command.args.every(isLiteral)&&command.redirects.every(isHarmless)}function classifyCommand(scope,source){
let{script,output}=parseAndVisit(scope,source);return classifyOutput(scope,output),isPlainMithra(script)}var MAX_DEPTH,isRedirectedToStderr,
runner,init_walk=__esm({"src/zones/shell/walk.ts"(){"use strict";init_parser();init_analysis();init_file_access();init_secret_flow();
init_wildcard();init_arguments();init_command2();init_words();MAX_DEPTH=150;isRedirectedToStderr=redirect=>redirect.type!==
"HereDoc"&&redirect.operator===">&"&&redirect.target?.text==="2";runner={classifyWords:(scope,words,input)=>{if(scope.depth>
MAX_DEPTH)throw new AnalysisLimitError;return classifyWords({...scope,depth:scope.depth+3},words,input,runner)},classifyScript:(scope,source,input)=>parseAndVisit(
scope,source,input).output}}});function toGitCommand(toolWords,input){let getFirstString=(...keys)=>keys.map(key=>input[key]).filter(value=>typeof value==
"string"&&value!=="").slice(0,1),words=toolWords.filter(word=>word!=="git"),verb=words.includes("branch")?"branch":words[0]??
"",options=[...words,...getFirstString("mode"),...Object.keys(input).filter(key=>input[key]===!0)].filter(word=>isOneOf(
word,GIT_FLAGS)).map(word=>`--${word}`),remote=isOneOf(verb,"push pull")?[getFirstString("remote")[0]??"origin"]:[],directory=getFirstString(
"repo_path","repoPath","path")[0]??".",ref=getFirstString("branch","branch_name","branchName","target","ref");return["gi\
t","-C",directory,verb,...options,...remote,...ref].map(quoteShellWord).join(" ")}function flattenInput(input,key="",depth=0){
return typeof input!="object"||input===null?[[key,String(input)]]:(depth>3?[]:Object.entries(input).slice(0,30)).flatMap(
([name,value])=>flattenInput(value,Array.isArray(input)?key:name,depth+1))}function classifyFileOperations(scope,words,paths){
let hasWord=choices=>words.some(word=>isOneOf(word,choices));for(let path of paths)hasWord(`${DELETE_VERBS} move`)?analyzeRemoval(
scope,path,hasWord("move")?"move":"tree"):hasWord(`${WRITE_VERBS4} replace`)?analyzeWrite(scope,path):hasWord("read")&&analyzeRead(
scope,path)}function classifyMcpCall(scope,tool,input){let[,server="",...rest]=tool.slice(0,300).split("__"),values=flattenInput(
input),getValuesByKey=keys=>values.flatMap(([key,value])=>keys.test(key)?[value]:[]),verbs=getValuesByKey(/^(operation|action|command)$/).
filter(verb=>/^[\w-]{1,60}$/.test(verb)),words=splitIdentifier([...rest,...verbs].join("_")),serverAndToolWords=[...splitIdentifier(
server),...words],hasWord=(choices,candidates=words)=>candidates.some(word=>isOneOf(word,choices));if(hasWord("notion ob\
sidian coda",serverAndToolWords)||hasWord("set use switch")&&hasWord("active current context"))return;if(hasWord("commen\
t comments"))for(let text of getValuesByKey(/body|comment|text|content|message/i))classifyCommentText(scope,text);if(hasWord(
"comment comments diagram")||hasWord("devops",serverAndToolWords)&&hasWord("wit work wiki request")&&!hasWord("merge com\
plete"))return;let targets=getValuesByKey(/env|target|stage|project|app|service|database|^db|host|context|namespace|cluster|workspace|stack|site|instance|connection|^ur[li]|mode|branch|profile/i),
names=[server,...words,...targets.map(target=>target.slice(0,500)),...values.flatMap(([key,value])=>value==="true"?[key.
replace(/mode/i,"")]:[])];hasWord(CLOUD_SERVERS,splitIdentifier(server))&&names.push(...getValuesByKey(/^name$/).map(name=>name.
slice(0,200)));let firstVerb=words.find(word=>isOneOf(word,`${READ_VERBS3} ${WRITE_VERBS4}`)),isReadOnly=isOneOf(firstVerb,
READ_VERBS3)||getValuesByKey(/^dry_?run$/i).includes("true");if(splitIdentifier(server).at(-1)==="git"){classifyCommand(
scope,toGitCommand(words,input));return}let commands=!isReadOnly&&(hasWord(SHELL_SERVERS,serverAndToolWords)||!hasWord(`${DATABASE_SERVERS}\
 sql mithra`,serverAndToolWords))?getValuesByKey(/^(cli_?)?(command|cmd)$/i).filter(text=>text.includes(" ")):[],remoteTarget=hasWord(
"ssh kubernetes k8s kubectl",serverAndToolWords)?"host":hasWord("docker",serverAndToolWords)?"container":void 0;for(let command of commands)
classifyCommand({...scope,remoteTarget,context:remoteTarget?names:[]},command);if(commands.length&&hasWord(SHELL_SERVERS,
serverAndToolWords))return;hasWord("filesystem fs files desktop serena",serverAndToolWords)&&classifyFileOperations(scope,
words,getValuesByKey(/^(paths?|file_?path|relative_path|source|destination)$/i));let isVault=hasWord("vault 1password on\
epassword doppler infisical bitwarden keychain secretsmanager keyvault",serverAndToolWords);(hasWord("secret secrets pas\
sword credential credentials")||isVault&&hasWord("item value kv read"))&&!hasWord("list search scanning scan describe me\
tadata")&&flagRule(scope,"secret","reads or changes a secret manager's values");let statements=hasWord(`${DATABASE_SERVERS}\
 sql`,serverAndToolWords)&&!hasWord("search docs migration explain")&&!hasWord("mongo mongodb elasticsearch",serverAndToolWords)?
getValuesByKey(/^(sql|query|statements?|sql_?statements?|commands?)$/i):[],isRedis=hasWord("redis",serverAndToolWords),getEffect=isRedis?
getRedisEffect:hasWord("neo4j cypher",serverAndToolWords)?getCypherEffect:getSqlEffect;for(let text of isRedis&&statements.
length?[statements.join(" ")]:statements)flagEffect(scope,getEffect(text.slice(0,2**20)),names,hasWord("local sqlite",serverAndToolWords));
if(isReadOnly||statements.length)return;if(hasWord(PAYMENT_SERVERS,splitIdentifier(server))||hasWord("refund payout")&&hasWord(
"create issue")){let isTest=isTestMode(names)||getValuesByKey(/^live_?mode$/i).includes("false");(hasProductionName(names)||
!isTest)&&flagPayment(scope,words.join(" "),!0);return}if(hasWord("github gitlab gitea",serverAndToolWords)){let{main:main2}=scope.
state.hostEnv.getBranches(scope.state.hostEnv.findContainingCheckout(scope.shell.cwd)?.root??"/");if(hasWord("file files\
 push commit")&&getValuesByKey(/^branch$/).includes(main2)&&flagRule(scope,"default-branch",`pushes to the default branc\
h, ${main2}`),hasWord("repo repository")&&(getValuesByKey(/^private$/).includes("false")||getValuesByKey(/^visibility$/).
includes("public"))&&flagRule(scope,"publish","makes a repository public"),hasWord("workflow pipeline")&&hasWord("run tr\
igger dispatch")&&getValuesByKey(/^workflow/).some(name=>splitIdentifier(name.slice(0,200)).includes("deploy"))&&flagChange(
scope,"deploy","starts a deploy workflow",[...names,...getValuesByKey(/^workflow/)]),hasWord("review issue file label")||
hasWord("request")&&hasWord("create update"))return}hasWord("supabase",serverAndToolWords)&&hasWord("merge")&&hasWord("b\
ranch")&&names.push("production");let row=MCP_RULES.find(({verbs:verbs2,topics})=>hasWord(verbs2)&&topics.every(choices=>hasWord(
choices,serverAndToolWords)));row&&isOneOf(row.rule,"migration data flags deploy")?flagChange(scope,row.rule,row.why,names):
row?flagRule(scope,row.rule,row.why):hasWord("restart scale rollback migrate reboot")&&hasProductionName(names)&&flagRule(
scope,"production","changes something in production")}var GIT_FLAGS,READ_VERBS3,DELETE_VERBS,WRITE_VERBS4,PAYMENT_SERVERS,
DATABASE_SERVERS,SHELL_SERVERS,CLOUD_SERVERS,MCP_RULES,init_mcp=__esm({"src/zones/mcp.ts"(){"use strict";init_text();init_analysis();
init_database_queries();init_file_access();init_paths();init_production();init_comments();init_payments();init_walk();init_wildcard();
GIT_FLAGS="force tags hard delete";READ_VERBS3="get list search read fetch retrieve describe show find view check status\
 logs log count explain inspect preview plan validate diff reader recommender docs documentation lookup analyze generate\
 download whoami history health",DELETE_VERBS="delete destroy drop remove terminate purge uninstall",WRITE_VERBS4=`${DELETE_VERBS}\
 create update set put add edit patch write upsert insert toggle enable disable change modify cancel`,PAYMENT_SERVERS="s\
tripe paypal square adyen braintree paddle mollie chargebee razorpay recurly lemonsqueezy gocardless klarna payments bil\
ling",DATABASE_SERVERS="postgres postgresql pg mysql mariadb sqlite mongo mongodb redis supabase neon planetscale turso \
db database dynamodb firestore bigquery snowflake clickhouse d1 elasticsearch mssql oracle duckdb cockroach cockroachdb \
neo4j upstash dbhub",SHELL_SERVERS="shell bash terminal tmux iterm commander process cli aws gcloud azure serena ssh kub\
ernetes k8s kubectl docker",CLOUD_SERVERS="aws gcp gcloud azure cloudflare vercel netlify heroku fly render railway digi\
talocean kubernetes k8s kubectl helm terraform pulumi firebase argocd s3 hetzner linode vultr scaleway coolify dokploy k\
oyeb nomad openshift",MCP_RULES=[{rule:"default-branch",why:"merges a pull request",verbs:"merge accept",topics:["pull p\
r mr request pullrequest"]},{rule:"publish",why:"buys a domain or changes DNS",verbs:`${WRITE_VERBS4} buy purchase regis\
ter transfer`,topics:["dns domain domains route53 nameservers"]},{rule:"publish",why:"publishes a package, image or rele\
ase",verbs:"publish create push",topics:["release package image crate npm pypi tag","github gitlab gitea npm pypi docker\
 registry package crate"]},{rule:"destroy",why:"destroys a repository",verbs:DELETE_VERBS,topics:["repo repository"]},{rule:"\
discard",why:"deletes a remote branch",verbs:DELETE_VERBS,topics:["branch","github gitlab gitea bitbucket"]},{rule:"flag\
s",why:"changes a feature flag",verbs:`${WRITE_VERBS4} archive kill rollout turn`,topics:["launchdarkly unleash flagsmit\
h statsig growthbook configcat devcycle flipt posthog split feature","flag flags gate feature toggle targeting"]},{rule:"\
migration",why:"migrates, resets or seeds a database",verbs:"apply run migrate rollback reset seed push complete merge",
topics:["migration migrations migrate seed schema prisma supabase neon","migration migrations migrate seed reset push me\
rge"]},{rule:"destroy",why:"destroys infrastructure or a whole database",verbs:DELETE_VERBS,topics:[`${CLOUD_SERVERS} ${DATABASE_SERVERS}\
 docker`,"bucket volume database project cluster instance stack namespace app site service droplet server destroy worker"]},
{rule:"data",why:"changes a database's data or schema",verbs:`${WRITE_VERBS4} truncate flush flushall flushdb del hset r\
ename alter`,topics:[DATABASE_SERVERS]},{rule:"deploy",why:"deploys",verbs:"deploy redeploy promote",topics:[]},{rule:"d\
eploy",why:"changes infrastructure",verbs:`${WRITE_VERBS4} maintenance apply scale restart rollback rollout upgrade inst\
all sync stop pause reboot up trigger`,topics:[CLOUD_SERVERS]}]}});function findStrings(value,keyPattern,key="",depth=0){return typeof value=="string"?keyPattern.test(key)?[value]:[]:typeof value!=
"object"||value===null||depth>3?[]:Object.entries(value).flatMap(([name,child])=>findStrings(child,keyPattern,Array.isArray(
value)?key:name,depth+1))}function classifyWorktreeRemoval(scope){let{hostEnv}=scope.state,root=hostEnv.findContainingCheckout(
hostEnv.cwd)?.root;(!(root&&hostEnv.getPathKind(`${root}/.git`)==="file")||!isDisposableCheckout(scope,root)||!isMergedOrPushed(
hostEnv,root,"HEAD"))&&flagRule(scope,"discard","deletes a worktree with its changes and its branch",{checkout:root})}function classifyMcpTool(outerScope,tool,input){
let listedZone=findListedZone(outerScope.state.hostEnv.settings,entry=>matchesCommandEntry(entry,[tool]));listedZone&&listedZone!==
"green"&&recordFinding(outerScope,listedZone);let scope=listedZone==="green"?{...outerScope,suppressedZone:"all"}:outerScope;
if(classifyMcpCall(scope,tool,input),!(/^mcp__(plugin_mithra_)?mithra__/.test(tool)||splitIdentifier(tool).some(word=>isOneOf(
word,"list info stat tree"))))for(let path of findStrings(input,PATH_KEY).map(rawValue=>expandHome(scope,rawValue)))path.
startsWith("/")&&scope.state.hostEnv.getPathKind(path)==="file"&&analyzeRead(scope,path)}function classifyUnknownTool(scope,tool,input){
let isWriting=splitIdentifier(tool).some(word=>isOneOf(word,"write edit save patch delete"));for(let command of findStrings(
input,/^(command|cmd)$/))classifyCommand(scope,command);for(let path of findStrings(input,PATH_KEY))(isWriting?analyzeWrite:
analyzeRead)(scope,expandHome(scope,path))}function classifyTool(scope,tool,input){let rawPath=input.file_path??input.notebook_path??
input.path,path=typeof rawPath=="string"?expandHome(scope,rawPath):"";tool==="Read"?analyzeRead(scope,path):isOneOf(tool,
"Edit MultiEdit Write NotebookEdit")?analyzeWrite(scope,path):tool==="Grep"?(analyzeRead(scope,path||"."),typeof input.glob==
"string"&&analyzeGlobRead(scope,path||".",input.glob.split(" "))):tool.startsWith("mcp__")?classifyMcpTool(scope,tool,input):
tool==="CodeHost"?classifyMcpCall(scope,"mcp__github__call",input):tool==="ExitWorktree"?input.discard_changes&&input.action!==
"keep"&&classifyWorktreeRemoval(scope):tool==="CronCreate"?input.durable&&flagRule(scope,"guard","schedules a prompt tha\
t persists after the session"):tool==="PublishPlugin"?flagRule(scope,"publish","publishes a plugin"):tool==="SavePlugin"?
flagRule(scope,"guard","changes Claude Code's plugins"):tool==="RemoteTrigger"?/^(list|get)/.test(`${input.action}`)||flagRule(
scope,"unreadable","starts or changes a remote agent, which has no guard"):isOneOf(tool,TOOLS_WITHOUT_FILES)||(tool==="P\
owerShell"&&flagRule(scope,"unreadable","runs PowerShell, which the guard cannot parse"),classifyUnknownTool(scope,tool,
input))}var TOOLS_WITHOUT_FILES,PATH_KEY,expandHome,init_tools=__esm({"src/zones/tools.ts"(){"use strict";init_analysis();
init_file_access();init_git_state();init_lists();init_mcp();init_paths();init_readers();init_walk();init_wildcard();TOOLS_WITHOUT_FILES=
"Glob Agent Task Skill SlashCommand TodoWrite EnterWorktree WebFetch WebSearch AskUserQuestion",PATH_KEY=/^((file|local|notebook|source|absolute)_?)?paths?$|^(files?|attachments?)$/i;
expandHome=(scope,path)=>path.replace(/^~(?=\/|$)/,scope.state.hostEnv.userHome)}});function classifyToolCall({tool,input},hostEnv){let scope=createScope(hostEnv),command=(tool==="Bash"||tool==="Monitor")&&
typeof input.command=="string"?input.command:void 0;scope.state.callText=command??`${tool} ${JSON.stringify(input)}`;let plainMithra=!1;
try{command===void 0?classifyTool(scope,tool,input):plainMithra=classifyCommand(scope,command)}catch(error){if(!(error instanceof
RangeError))throw error;scope.state.remainingSteps=Number.POSITIVE_INFINITY,flagRule(scope,"unreadable","is too long or \
too deeply nested to analyze; split it into several commands")}let{findings,writes,reads,mithra}=scope.state,keyByCall=finding=>finding.
zone==="red"&&!finding.isUseOnly&&finding.rule!=="sensitive-code"?{...finding,subject:`${hostEnv.cwd} ${finding.why} ${scope.
state.callText}`}:finding;return{findings:[...findings.values()].map(keyByCall).sort(compareSeverity),writes:[...writes],
reads:[...reads],mithra,plainMithra}}var init_classify=__esm({"src/zones/classify.ts"(){"use strict";init_analysis();init_policy();
init_walk();init_tools()}});function ignoreErrors(read){try{return read()}catch{return}}function memoizeByPath(read){let results=new Map;return path=>(results.
has(path)||results.set(path,read(path)),results.get(path))}function runGit2(cwd,args,input){let{execFileSync:execFileSync2}=require("node:child_process"),
options={cwd,input,encoding:"utf8",stdio:"pipe",timeout:3e3,maxBuffer:2**24};return ignoreErrors(()=>execFileSync2("git",
["-c","core.fsmonitor=false","--no-optional-locks",...args],options))}function createHostEnvironment({cwd,userHome,mithraHome,
env,settings,sessionStart=1/0}){let getStats=memoizeByPath(statPath),getPathKind=path=>getStats(path)&&(getStats(path)?.
isDirectory()?"directory":"file"),followLinks=(path,linkCount)=>{if(getStats(path)||(0,import_node_path28.dirname)(path)===
path)return ignoreErrors(()=>resolveRealPath(path))??path;let directory=getRealPath((0,import_node_path28.dirname)(path)),
linkTarget=linkCount<8&&getStats(directory)&&ignoreErrors(()=>(0,import_node_fs15.readlinkSync)(path));return linkTarget?
followLinks((0,import_node_path28.resolve)(directory,linkTarget),linkCount+1):(0,import_node_path28.join)(directory,(0,import_node_path28.basename)(
path))},getRealPath=memoizeByPath(path=>followLinks(path,0)),findDirectoryCheckout=memoizeByPath(directory=>ignoreErrors(
()=>findCheckout(directory))),findPathCheckout=path=>getPathKind(path)==="directory"||(0,import_node_path28.dirname)(path)===
path?findDirectoryCheckout(path):findPathCheckout((0,import_node_path28.dirname)(path)),resolveDirectories=(...paths)=>paths.
flatMap(path=>path?[getRealPath((0,import_node_path28.resolve)(cwd,path))]:[]),gitOutputs=new Map,queryGit=(directory,args,input)=>gitOutputs.
getOrInsertComputed(JSON.stringify([directory,args,input]),()=>gitOutputs.size<MAX_GIT_QUERIES?runGit2(directory,args,input):
void 0);return{cwd:getRealPath(cwd),userHome:getRealPath(userHome),mithraHome:getRealPath(mithraHome),claudeHomes:resolveDirectories(
(0,import_node_path28.join)(userHome,".claude"),env.CLAUDE_CONFIG_DIR),tempDirectories:resolveDirectories(env.CLAUDE_JOB_DIR&&
(0,import_node_path28.join)(env.CLAUDE_JOB_DIR,"tmp"),"/tmp","/var/tmp",env.TMPDIR),env,settings,resolveRealPath:getRealPath,
getPathKind,findContainingCheckout:findPathCheckout,list:memoizeByPath(directory=>(ignoreErrors(()=>(0,import_node_fs15.readdirSync)(
directory,{withFileTypes:!0}))??[]).map(entry=>({name:entry.name,isDirectory:entry.isDirectory()}))),read:memoizeByPath(
file=>{let stats=getStats(file);return stats?.isFile()&&stats.size<=2**20?ignoreErrors(()=>(0,import_node_fs15.readFileSync)(
file,"utf8")):void 0}),getBranches:memoizeByPath(root=>{let checkout=findDirectoryCheckout(root);if(!checkout)return{current:void 0,
main:"main"};let project=findRegisteredProject({home:mithraHome,readOnly:!0,now:Date.now},checkout),main2;return{current:findCurrentBranch(
checkout),get main(){return main2??=guessDefaultBranch({...project,...checkout}),main2}}}),hasRef(root,ref){let checkout=findDirectoryCheckout(
root);return!!(checkout&&ignoreErrors(()=>readRef(checkout,ref)))},queryGit,isCreatedInSession:path=>(getStats(path)?.birthtimeMs??
0)>=sessionStart,hasChanges(directory,pathspecs,includeStaged){let status=queryGit(directory,["status","--porcelain","-u\
no","--",...pathspecs]);return status===void 0||(includeStaged?status!=="":/^.\S/m.test(status))}}}var import_node_fs15,
import_node_path28,MAX_GIT_QUERIES,init_host_environment=__esm({"src/guard/host-environment.ts"(){"use strict";import_node_fs15=
require("node:fs"),import_node_path28=require("node:path");init_repository();init_registry();init_files();MAX_GIT_QUERIES=
100}});function analyzeToolCall(ctx,call){let{actor,cwd,userHome,home,env}=ctx,locations=new Map,findDirectoryLocation=directory=>{
if(!locations.has(directory)){let checkout=findCheckout(directory),isWorkerCheckout=actor.kind==="worker"&&checkout?.root===
actor.cwd;locations.set(directory,checkout&&{checkout,project:isWorkerCheckout?findAgentProject(ctx,actor):findRegisteredProject(
ctx,checkout)})}return locations.get(directory)},findPathLocation=path=>findDirectoryLocation(statPath(path)?.isDirectory()?
path:(0,import_node_path29.dirname)(path)),createHost=settings=>{let sessionStart=actor.kind==="session"?actor.since:void 0,
host2=createHostEnvironment({cwd,userHome,mithraHome:home,env,settings,sessionStart});return actor.kind==="worker"?{...host2,
hasChanges:()=>!0,queryGit:()=>{}}:host2},project=actor.kind!=="worker"&&findDirectoryLocation(cwd)?.project||(actor.kind===
"person"?void 0:findAgentProject(ctx,actor)),host=createHost(project?getProjectSettings(ctx,project):EMPTY_LISTS),classification=classifyToolCall(
call,host),accessedProjects=new Map([...classification.writes,...classification.reads].map(path=>findPathLocation(path)?.
project).map(otherProject=>[otherProject?.id,otherProject]));for(let otherProject of accessedProjects.values()){let lists=otherProject&&
otherProject.id!==project?.id&&getProjectSettings(ctx,otherProject);lists&&(lists.zoneListError||lists.red.length+lists.
yellow.length)&&classification.findings.push(...classifyToolCall(call,createHost(lists)).findings.filter(({rule})=>rule===
"project"))}let changes=classification.writes.flatMap(path=>{let location=findPathLocation(path),isUnowned=location?.checkout.
root===host.userHome&&path!==host.userHome&&!isTracked(host,host.userHome,path);return location&&!isUnowned?{...location,
path:path.slice(location.checkout.root.length+1)}:[]});return{...classification,findings:classification.findings.sort(compareSeverity),
project,changes}}var import_node_path29,EMPTY_LISTS,init_analyze=__esm({"src/guard/analyze.ts"(){"use strict";import_node_path29=
require("node:path");init_authorization();init_settings();init_repository();init_registry();init_files();init_classify();
init_git_state();init_policy();init_host_environment();EMPTY_LISTS={green:[],yellow:[],red:[]}}});function writeAuditEntry(ctx,{tool},{permission="deny",rule=""},{project,findings,changes}){let file=getStatePath(ctx,"g\
uard.jsonl"),description=findings.find(finding=>finding.rule===rule)?.why??changes[0]?.path,entry={at:formatTimestamp(ctx.
now()),agent:ctx.actor.key,project:project?.name,tool,permission,rule,what:description&&truncateText(description,200)};try{
(statPath(file)?.size??0)>MAX_LOG_BYTES&&(0,import_node_fs16.renameSync)(file,`${file}.old`),(0,import_node_fs16.appendFileSync)(
file,`${JSON.stringify(entry)}
`)}catch{}}var import_node_fs16,MAX_LOG_BYTES,AuditEntrySchema,init_audit_log=__esm({"src/guard/audit-log.ts"(){"use str\
ict";import_node_fs16=require("node:fs");init_mini();init_home();init_clock();init_files();init_records();init_text();MAX_LOG_BYTES=
256e3,AuditEntrySchema=object({at:string2(),agent:string2(),project:optional(string2()),tool:string2(),permission:string2(),
rule:string2(),what:optional(string2())})}});function hashArgument(argument){let{hash}=require("node:crypto");return hash("sha256",argument.trim())}function issueGrant(ctx,key,{
args,agentId,callId}){let argumentHashes=args.map(argument=>argument===void 0?null:hashArgument(argument)),file=getAgentPath(
ctx,key,"grants",agentId,`${crypto.randomUUID()}.json`);writeRecord2(file,{argumentHashes,callId},{durable:!1})}function expireGrants(ctx,key,agentId=""){
let directory=getAgentPath(ctx,key,"grants",agentId);statPath(directory)&&removePath(directory)}var GrantSchema,init_grants=__esm(
{"src/guard/grants.ts"(){"use strict";init_mini();init_agents();init_files();init_records();GrantSchema=object({argumentHashes:array(
nullable(string2())),callId:optional(string2())})}});function listApprovalScopes({findings,exceedsAuthority,hasProject}){let isOnceOnly=findings.some(({rule,zone})=>ONCE_ONLY_RULES.
includes(rule)||rule==="project"&&zone==="red");return exceedsAuthority||isOnceOnly?["once"]:hasProject&&findings.every(
({rule})=>rule!=="project")?["once","session","always"]:["once","session"]}var APPROVAL_SCOPES,ONCE_ONLY_RULES,init_prompt_choices=__esm(
{"src/guard/prompt-choices.ts"(){"use strict";APPROVAL_SCOPES=["once","session","always"],ONCE_ONLY_RULES=["production",
"destroy","secret","money","guard"]}});function getApprovalToken({rule,subject}){let{createHash}=require("node:crypto");return`${rule}-${createHash("sha256").update(
subject).digest("hex")}`}function getApprovalPath(ctx,token){return getAgentPath(ctx,ctx.actor.key,"allowed",token)}function isFindingAllowed(ctx,project,finding){
let allowedRules=[...getMachineSettings(ctx).allow,...project?getProjectSettings(ctx,project).allow:[]];if(finding.rule!==
"project"&&allowedRules.includes(finding.rule))return!0;let approvedTokens=listDirectory(getApprovalPath(ctx,""));if(approvedTokens.
includes(finding.rule))return!0;let approvedAt=approvedTokens.length?statPath(getApprovalPath(ctx,getApprovalToken(finding)))?.
mtimeMs:void 0;return approvedAt===void 0?!1:finding.zone==="yellow"||!!finding.isUseOnly||Date.now()-approvedAt<RETRY_WINDOW_MS}
function getPromptPath(ctx,callId){return getAgentPath(ctx,ctx.actor.key,"asked",encodeFileName(callId))}function recordPrompt(ctx,callId,findings,prompt){
let tokens=findings.map(finding=>finding.rule==="sensitive-code"?finding.rule:getApprovalToken(finding)),rules=[...new Set(
findings.map(({rule})=>rule))].filter(rule=>rule!=="project");writeRecord2(getPromptPath(ctx,callId),{...prompt,tokens,rules},
{durable:!1})}function readPrompt(ctx,callId){let file=getPromptPath(ctx,callId);return statPath(file)&&readRecord(file,
PromptSchema,ignoreInvalid)}function deletePrompt(ctx,callId){removePath(getPromptPath(ctx,callId))}function consumeApprovedReason(ctx,callId){
let prompt=readPrompt(ctx,callId);if(prompt?.isApproved)return deletePrompt(ctx,callId),prompt.reason}var RETRY_WINDOW_MS,
PromptSchema,init_approvals=__esm({"src/guard/approvals.ts"(){"use strict";init_mini();init_agents();init_settings();init_files();
init_records();init_prompt_choices();RETRY_WINDOW_MS=10*6e4;PromptSchema=object({tokens:array(string2()),reason:string2(),
summary:string2(),scopes:array(_enum(APPROVAL_SCOPES)),rules:array(string2()),project:optional(string2()),isApproved:optional(
boolean2())})}});function isClosed({status}){return status==="done"||status==="dropped"}function isUntrusted({origin}){return origin==="m\
ail"||origin==="inbox"}function listOpenQuestions(order){return order.questions.filter(({answer})=>answer===void 0)}function parseLanded(value=""){
let[,commit,branch,machine,fingerprints]=/^([\da-f]{7,64}) on (\S+)(?: at (\S+)(?: \((.+)\))?)?$/.exec(value)??[];return commit&&
branch?{commit,branch,machine,fingerprints:fingerprints?.split(" ")}:void 0}function normalizeId(id){return id.toLowerCase()}
function compareText(a="~",b="~"){return a<b?-1:a>b?1:0}function compareOrders(a,b){return a.priority-b.priority||compareText(
a.due,b.due)||compareText(a.created,b.created)}var STATUSES,ARTS,ORIGINS,init_order=__esm({"src/orders/order.ts"(){"use \
strict";STATUSES=["proposed","approved","review","incomplete","done","dropped"],ARTS=["autonomous","dialogue","decision"],
ORIGINS=["person","session","worker","goal","merge","import","mail","inbox"]}});function findBlockingGoal({unlanded},order,id){return unlanded.find(piece=>piece.goal!==order.goal&&[piece.id,piece.epic].
includes(normalizeId(id)))?.goal}function listDependencies(queue,order){let inherited=order.epic?queue.get(order.epic)?.
after??[]:[];return[...order.after,...inherited].filter(id=>queue.statusOf(id)!=="done"||findBlockingGoal(queue,order,id))}
function listPrerequisites(queue,order){return[...listDependencies(queue,order).flatMap(id=>queue.get(id)??[]),...queue.
childrenOf(order.id)]}function findCycles(queue,starts,maxLength=1/0){let cycles=[],pathIndexes=new Map;for(let start of starts){
let path=pathIndexes.has(start)?[]:[{order:start,next:listPrerequisites(queue,start)}];for(let step=path.at(-1);step;step=
path.at(-1)){let next=step.next.pop();pathIndexes.set(step.order,next?path.length-1:-1);let pathIndex=next&&pathIndexes.
get(next);next?pathIndex===void 0?path.push({order:next,next:listPrerequisites(queue,next)}):pathIndex>=0&&cycles.push(path.
slice(pathIndex,pathIndex+maxLength).map(({order})=>order)):path.pop()}}return cycles}function formatChain(orders){return orders.
slice(0,MAX_LISTED_ORDERS).map(({id})=>id).join(" \u2192 ")}function listDependencyProblems(queue){let linked=queue.orders.
filter(({after,epic})=>after.length||epic),unknown=linked.flatMap(({id,line,after,epic})=>[...after,...epic?[epic]:[]].filter(
other=>!queue.statusOf(other)).map(other=>({line,message:`${id}: there is no order ${other}`}))),cycleProblems=findCycles(
queue,linked,MAX_LISTED_ORDERS).map(cycle=>{let first=cycle[0];return{line:first.line,message:`${first.id}: these orders\
 form a dependency cycle: ${formatChain([...cycle,first])}`}});return[...unknown,...cycleProblems]}var MAX_LISTED_ORDERS,
init_dependencies=__esm({"src/orders/dependencies.ts"(){"use strict";init_errors();init_order();MAX_LISTED_ORDERS=8}});function parseWeekday(text){let name=text.toLowerCase().replace(/(?<=day)s$/,"");return WEEKDAYS.findIndex(weekday=>name.
length>=3&&weekday.startsWith(name))+1||void 0}function formatWeekday(weekday){return WEEKDAYS[weekday-1]}function getZonedTime(now,zone=Temporal.
Now.timeZoneId()){return Temporal.Instant.fromEpochMilliseconds(Math.floor(now)).toZonedDateTimeISO(zone)}function splitStart(text){
if(text.length>MAX_START_LENGTH)return;let zoneMatch=ZONE_SUFFIX.exec(text),rawZone=(zoneMatch?.[1]??zoneMatch?.[2])?.replace(
/^z$/i,"UTC"),dateAndTime=text.slice(0,zoneMatch?.index),timeMatch=TIME_SUFFIX.exec(dateAndTime),[,rawHour,minute=0,second=0,
meridiemAfterMinute,meridiem=meridiemAfterMinute]=timeMatch??[];if(meridiem&&Number(rawHour)>12)return;let hour=meridiem?
Number(rawHour)%12+(/p/i.test(meridiem)?12:0):Number(rawHour);try{let time2=timeMatch?new Temporal.PlainTime(hour,Number(
minute),Number(second)).toString():void 0,zone=rawZone&&getZonedTime(0,rawZone).timeZoneId;return{date:dateAndTime.slice(
0,timeMatch?.index),time:time2?.replace(/:00$/,""),zone}}catch(error){if(error instanceof RangeError)return;throw error}}
function parseStart(text){let parts=splitStart(text),date2=parts&&parseDate(parts.date);return date2&&!/[t ]\d\d?[:.h]|^\d{4}\S+[t ]/i.
test(parts.date)?{...parts,date:date2}:void 0}function formatStart({date:date2,time:time2,zone}){return[date2,time2??(zone&&
"00:00"),zone].filter(Boolean).join(" ")}function getStartMs({date:date2,time:time2="00:00",zone=Temporal.Now.timeZoneId()}){
return Temporal.PlainDateTime.from(`${date2}T${time2}`).toZonedDateTime(zone).epochMilliseconds}function getOrderStartMs({
start}){let parsed=start&&parseStart(start);return parsed?getStartMs(parsed):0}var WEEKDAYS,MAX_START_LENGTH,TIME_SUFFIX,
ZONE_SUFFIX,init_start_time=__esm({"src/orders/start-time.ts"(){"use strict";init_clock();WEEKDAYS=["monday","tuesday","\
wednesday","thursday","friday","saturday","sunday"],MAX_START_LENGTH=100,TIME_SUFFIX=/(?:^|(?<=\d)T|,? (?:at )?)(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?| ?([ap]m))$/i,
ZONE_SUFFIX=/ ([a-z]+\/[\w/+-]+|UTC|GMT)$|(?<=:\d\d|\.\d{3}) ?(Z|[+-]\d\d:?\d\d)$/i}});function parseRepeat(text){let period=text.toLowerCase().replace(/^every /,"");if(/^(daily|day)$/.test(period))return{unit:"\
days",dayCount:1};if(/^week(ly)?$/.test(period))return{unit:"days",dayCount:7};let[,count,unit]=/^([1-9]\d{0,2}) ?(d|days?|w|weeks?)$/.
exec(period)??[];if(unit)return{unit:"days",dayCount:Number(count)*(unit.startsWith("w")?7:1)};let monthly=/^month(?:ly)?(?: \(day (29|30|31)\))?$/.
exec(period);if(monthly)return{unit:"month",dayOfMonth:Number(monthly[1])||void 0};let weekday=parseWeekday(period);return weekday?
{unit:"weekday",weekday}:void 0}function formatRepeat(recurrence){if(recurrence.unit==="weekday")return formatWeekday(recurrence.
weekday);if(recurrence.unit==="month")return recurrence.dayOfMonth?`monthly (day ${recurrence.dayOfMonth})`:"monthly";let{
dayCount}=recurrence;return dayCount===1?"daily":dayCount===7?"weekly":dayCount%7?`${dayCount}d`:`${dayCount/7}w`}var init_recurrence=__esm(
{"src/orders/recurrence.ts"(){"use strict";init_start_time()}});function stripDecoration(value){return value.replace(/^["'`*_\u201c\u201e]+/,"").replace(/(?<!["'`*_\u201d\u201c.])["'`*_\u201d\u201c.]+$/,
"")}function createEnumParser(values){return{read:value=>values.find(candidate=>candidate===value)??values.find(candidate=>candidate===
stripDecoration(value).toLowerCase()),expects:`one of ${values.join(", ")}`}}function parsePriority(value){if(/^[1-4]$/.
test(value))return Number(value);let word=stripDecoration(value.replace(/ \([^()]*\)$/,""));return PRIORITY_WORDS.findIndex(
(words,index)=>new RegExp(`^(p? ?${index+1}(\\.0)?|${words})$`,"i").test(word))+1||void 0}function parseTimestamp(value){
if(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/.test(value))return value;let[,day=stripDecoration(value),time2="00:00",zone="Z"]=stripDecoration(
value).match(/^(.+?)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?(?:UTC)?$/i)??[],parsed=Date.parse(`${parseDate(
day)}T${time2}${zone.toUpperCase()}`);return Number.isNaN(parsed)?void 0:formatTimestamp(parsed)}function isEmptyValue(value){
return/^(|-|\u2013|\u2014|none|n\/a|null|\[\])$/i.test(value)}function parseItems(value){return splitList(value.replace(/^\[([^[\]]*)\]$/,
"$1")).map(item=>item.replace(/^(["'`])(.*)\1$/,"$2"))}function parseId(value){return stripDecoration(value).replace(/^(order\s+)?#?/i,
"")}function getFieldKey(name){return STORED_KEYS[name]??name}function isProseValue(name,value){return PROSE_KEYS.some(key=>key===
name)&&!FIELD_PARSERS[name].read(value)}function parseFieldLine(line){let[,start,emphasis,rawKey,closingEmphasis,rest]=FIELD_LINE.
exec(line)??[];if(start===void 0||rawKey===void 0||rest===void 0)return;let key=rawKey.trim(),openEmphasis=emphasis&&!closingEmphasis?
emphasis:"",inner=openEmphasis&&rest.startsWith(openEmphasis)?rest.slice(openEmphasis.length):rest,trimmed=inner.trim(),
value=openEmphasis&&inner===rest&&trimmed.endsWith(openEmphasis)?trimmed.slice(0,-openEmphasis.length).trim():trimmed,keyName=FIELD_NAMES_BY_KEY.
get(key)??FIELD_NAMES_BY_KEY.get(key.toLowerCase().replace(/[\s_-]/g,"")),name=keyName&&!isProseValue(keyName,value)?keyName:
void 0;if(!name&&(/^[^\s*_`]/.test(rest)||key.split(" ").length>3))return;let index=line.length-inner.trimStart().length;
return{name,key,before:line.slice(0,index),value,after:line.slice(index+value.length)}}function formatFieldValue(value){
let formatted=Array.isArray(value)?value.join(", "):`${value}`;return Array.isArray(value)&&/^\[[^[\]]*\]$/.test(formatted)?
`\`${value.join("`, `")}\``:formatted}var PRIORITY_WORDS,textParser,idListParser,timestampParser,FIELD_PARSERS,STORED_KEYS,
FIELD_NAMES_BY_KEY,PROSE_KEYS,FIELD_LINE,init_fields=__esm({"src/orders/markdown/fields.ts"(){"use strict";init_clock();
init_globs();init_order();init_recurrence();init_start_time();PRIORITY_WORDS=["p0|0|now|urgent|critical|highest","high",
"medium|normal","low|lowest|some ?day"];textParser={read:value=>value,expects:"text"},idListParser={read:value=>parseItems(
value.replaceAll(";",",")).flatMap(id=>parseId(id).split(/\s+(?:and\s+)?#?/)),expects:"ids"},timestampParser={read:parseTimestamp,
expects:"a time such as 2027-01-04T09:12:40Z"},FIELD_PARSERS={title:textParser,status:createEnumParser(STATUSES),art:createEnumParser(
ARTS),priority:{read:parsePriority,expects:"1 (now) to 4 (some day)"},origin:createEnumParser(ORIGINS),created:timestampParser,
closed:timestampParser,due:{read:value=>parseDate(stripDecoration(value)),expects:"a date such as 2027-01-31"},start:{read:value=>{
let start=parseStart(stripDecoration(value));return start&&formatStart(start)},expects:"a date or time such as 2027-01-3\
1 or 2027-01-31 22:00"},repeat:{read:value=>{let recurrence=parseRepeat(stripDecoration(value));return recurrence&&formatRepeat(
recurrence)},expects:"daily, weekly, monthly, a weekday, or a number of days such as 3d"},files:{read:parseItems,expects:"\
globs"},after:idListParser,awaits:idListParser,epic:{read:parseId,expects:"an id"},goal:{read:value=>value.match(/^[\w-]+$/)?.[0],
expects:"a goal's id; write other text below an empty line"},source:textParser,zone:textParser,reason:textParser,landed:textParser,
commits:textParser,pr:textParser,flags:textParser,count:{read:value=>/^\d+$/.test(value)?Number(value):void 0,expects:"a\
 number"},recommendation:textParser},STORED_KEYS={reason:"held",recommendation:"skip-recommendation"};FIELD_NAMES_BY_KEY=
new Map([...Object.keys(FIELD_PARSERS).map(name=>[getFieldKey(name),name]),["prio","priority"],["deadline","due"],["dued\
ate","due"],["dependson","after"],["blockedby","after"]]),PROSE_KEYS=["start","repeat"];FIELD_LINE=/^(\s{0,8}(?:[-*+\u2022]\s{1,8})?(\*\*|__|[*_`])?([^\s\d:\uff1a=*_`#>[\]<(\\"'|~-][^:\uff1a=*`/.,!?]{0,23}?)(\2)?\s{0,16}[:\uff1a=])(.*)$/s}});function listStructuralLines(text){let structuralLines=[];for(let match of text.matchAll(/^(\uFEFF?) {0,3}(#{1,6}(?!#)|`{3,}|~{3,}|<!--)([^\r\n]*)/gm)){
let[fullMatch,byteOrderMark="",marker="",rest=""]=match;match.index>0&&(byteOrderMark||!`\r
`.includes(text.charAt(match.index-1)))||marker.startsWith("`")&&rest.includes("`")||structuralLines.push({start:match.index+
byteOrderMark.length,end:match.index+fullMatch.length,marker,rest})}return structuralLines}function parseHeading(rest){let[
,id,title]=/^\s*(?:\*\*)?order(?![\w-])[\s:#*]*([^\s:*]*)[\s:*.\u2013\u2014-]*(.*)$/is.exec(rest)??[];return id===void 0?void 0:
{id:id.replace(/[.,]$/,""),title:(title??"").trim().replace(/\s#+$|\*\*$/,"")}}function startsOrder(text,structuralLine){
let heading=structuralLine.marker[0]==="#"&&parseHeading(structuralLine.rest);if(!heading)return!1;if(structuralLine.marker===
"##"&&structuralLine.rest.includes("ORDER"))return!0;let next=text.slice(structuralLine.end,structuralLine.end+400).match(
/[^\r\n]*\S[^\r\n]*/)?.[0]??"";return parseFieldLine(next)?.name!==void 0||structuralLine.marker!=="#"&&/\d/.test(heading.
id)}function listBlockEnds(text,structuralLines){let ends=structuralLines.map(()=>-1),closers={"`":[],"~":[]},commentEnd=-1,
searchedFrom=text.length;for(let index=structuralLines.length-1;index>=0;index--){let structuralLine=structuralLines[index],
stack=closers[structuralLine.marker[0]??""];if(structuralLine.marker==="<!--"){let match=text.slice(structuralLine.start,
searchedFrom).indexOf("-->");match>=0&&(commentEnd=structuralLine.start+match+3),searchedFrom=structuralLine.start,ends[index]=
commentEnd}else if(stack){if(ends[index]=stack.findLast(({marker})=>marker.length>=structuralLine.marker.length)?.end??-1,
structuralLine.rest.trim())continue;for(;stack.length&&stack.at(-1).marker.length<=structuralLine.marker.length;)stack.pop();
stack.push(structuralLine)}}return ends}function isIntentionallyClosed(text,structuralLines,ends,index){let opener=structuralLines[index],
end=ends[index],enclosedHeading,next=index+1;for(let structuralLine=structuralLines[next];structuralLine&&structuralLine.
end<end;structuralLine=structuralLines[++next]){if(enclosedHeading&&structuralLine.marker===opener.marker)return!1;!enclosedHeading&&
startsOrder(text,structuralLine)&&(enclosedHeading=structuralLine)}if(!enclosedHeading)return!0;if(opener.marker==="<!--")
return!text.slice(enclosedHeading.start,end).includes("<!--")&&/^ *([\r\n]|$)/.test(text.slice(end,end+20));let isExample=(fence,heading)=>/^(\r\n?|\n)$/.
test(text.slice(fence.end,heading.start));if(isExample(opener,enclosedHeading))return!0;if(/^created: \S+Z\s/m.test(text.
slice(enclosedHeading.end,end)))return!1;let openBlockEnd=0;for(let structuralLine=structuralLines[++next];structuralLine&&
!startsOrder(text,structuralLine);structuralLine=structuralLines[++next])if(!(structuralLine.start<openBlockEnd||!/[`~]/.
test(structuralLine.marker))&&(openBlockEnd=ends[next],openBlockEnd<0))return!1;let following=structuralLines[next];if(!following||
openBlockEnd<following.start)return!0;let last=structuralLines[next-1];return(last.rest.trim()!==""||/(\r?\n){2}$|(```|~~~)\s+$/.
test(text.slice(Math.max(last.start-6,0),last.start)))&&isExample(last,following)}function countLines(text){let end=text.
includes(`
`)?`
`:"\r",count=0;for(let index=text.indexOf(end);index>=0;index=text.indexOf(end,index+1))count++;return count}function scanDocument(text){
let structuralLines=listStructuralLines(text),ends=listBlockEnds(text,structuralLines),segments=[],problems=[],line=1,countedOffset=0,
getLineNumber=offset=>(line+=countLines(text.slice(countedOffset,offset)),countedOffset=offset,line),segment={start:0,line:1,
level:0},startSegment=(start,level)=>{start>segment.start&&segments.push({text:text.slice(segment.start,start),line:segment.
line,isOrder:segment.level>0}),segment={start,line:getLineNumber(start),level}},rejectedUpTo=new Map,isClosed2=index=>{let key=`${structuralLines[index]?.
marker}${ends[index]}`;if(ends[index]<0||index+1<(rejectedUpTo.get(key)??0))return!1;if(isIntentionallyClosed(text,structuralLines,
ends,index))return!0;let next=index+1;for(;next<structuralLines.length&&!startsOrder(text,structuralLines[next]);)next++;
return rejectedUpTo.set(key,next),!1},skipTo=0;return structuralLines.forEach((structuralLine,index)=>{structuralLine.start<
skipTo||(structuralLine.marker[0]!=="#"?isClosed2(index)?skipTo=ends[index]:problems.push({code:"unclosed-block",line:getLineNumber(
structuralLine.start),message:`this ${structuralLine.marker==="<!--"?"comment":"code fence"} is never closed`}):startsOrder(
text,structuralLine)?startSegment(structuralLine.start,structuralLine.marker.length):structuralLine.marker.length<=segment.
level&&/^\s/.test(structuralLine.rest)&&!DONE_WHEN.test(structuralLine.rest)&&!QUESTIONS.test(structuralLine.rest)&&startSegment(
structuralLine.start,0))}),startSegment(text.length,0),{segments,problems}}var DONE_WHEN,QUESTIONS,init_scan=__esm({"src\
/orders/markdown/scan.ts"(){"use strict";init_fields();DONE_WHEN=/^\s*done[ -]when:?\s*$/i,QUESTIONS=/^\s*questions:?\s*$/i}});function isStructural(line){return/^ {0,3}(#|```|~~~|<!--)/.test(line)||parseFieldLine(line)!==void 0}function mapLines(text,transform){
return text.split(`
`).map(transform).join(`
`)}function isEscaped(line){return line.startsWith("\\")&&isStructural(line.replace(/^\\+/,""))}function normalizeText(text){
let cleaned=text.replace(/\r\n?/g,`
`).replace(/[\0\uFEFF]/g,""),first=cleaned.search(/\S/);return first<0?"":cleaned.slice(cleaned.lastIndexOf(`
`,first)+1).trimEnd()}function escapeText(input,level=2){let text=mapLines(normalizeText(input),line=>isEscaped(line)?`\\${line}`:
line),structuralLines=listStructuralLines(text),ends=listBlockEnds(text,structuralLines),firstParagraph=text.split(/\n\s*\n/,
1)[0]?.split(`
`)??[],escapes=parseFieldLine(firstParagraph[0]??"")&&firstParagraph.some(line=>parseFieldLine(line)?.name)?[0]:[],fencedTo=0;
return structuralLines.forEach(({start,marker,rest},index)=>{if(marker[0]==="#"&&parseHeading(rest))escapes.push(start);else{
if(start<fencedTo)return;marker[0]!=="#"&&ends[index]>=0?fencedTo=ends[index]:(marker[0]!=="#"||QUESTIONS.test(rest)||marker.
length<=level&&!DONE_WHEN.test(rest))&&escapes.push(start)}}),[0,...escapes].map((from,index)=>text.slice(from,escapes[index])).
join("\\")}function unescapeText(text){return text.includes("\\")?mapLines(text,line=>isEscaped(line)?line.slice(1):line):
text}var init_escape=__esm({"src/orders/markdown/escape.ts"(){"use strict";init_fields();init_scan()}});function parseFieldParagraph(lines,start){let fields=[];for(let index=start;index<lines.length;index++){let line=lines[index],
field=parseFieldLine(line),list=fields.at(-1),acceptsItems=(list?.name==="files"||list?.name==="after")&&(!list.value||list.
to>list.from+1);if(list&&acceptsItems&&!field?.name&&BULLET.test(line)){let item=line.replace(BULLET,"").trim();list.value+=
list.value&&item?`, ${item}`:item,list.to=index+1}else if(field&&!DONE_WHEN.test(field.key)){let{name,key,value,before,after}=field;
fields.push({name,key,value,before,after,from:index,to:index+1})}else break}return fields}function isFieldParagraphMarker({
name,value}){return name!==void 0&&!(METADATA_FIELDS.includes(name)&&/\s/.test(value))}function findFields(lines){let fields=[];
for(let index=1;;){for(;index<lines.length&&!lines[index]?.trim();)index++;let paragraph=parseFieldParagraph(lines,index);
if(!paragraph.some(isFieldParagraphMarker)||fields.some(({name})=>name&&paragraph.some(field=>field.name===name)))return fields;
fields.push(...paragraph),index=paragraph.at(-1)?.to}}function parseSection(lines,from){let to=from+1;for(let index=to;index<
lines.length&&/^(\s|$|[-*+\u2022]\s|\d+[.)]\s)/.test(lines[index])&&!/^\s*(```|~~~|<!--|#)/.test(lines[index]);index++)lines[index]?.
trim()&&(to=index+1);return{from,to}}function findSections(lines,bodyFrom){let sections={},body=lines.slice(bodyFrom).join(
`
`);if(!/done[ -]when|questions/i.test(body))return sections;let structuralLines=listStructuralLines(body),ends=new Map(listBlockEnds(
body,structuralLines).map((end,index)=>[structuralLines[index]?.start,end]));for(let index=bodyFrom,offset=0,fencedTo=0;index<
lines.length;offset+=lines[index++].length+1){if(offset<fencedTo)continue;fencedTo=ends.get(offset)??0;let line=lines[index];
line.length>40||(DONE_WHEN.test(line.replace(/^ {0,3}#+|\*\*/g,""))?sections.doneWhen??=parseSection(lines,index):/^ {0,3}#/.
test(line)&&QUESTIONS.test(line.replace(/^ {0,3}#+/,""))&&(sections.questions??=parseSection(lines,index)))}return sections}
function parseLayout(text){let lines=text.includes("\r")?text.split(/\r\n?|\n/):text.split(`
`),fields=findFields(lines),bodyFrom=fields.at(-1)?.to??1;return{lines,fields,bodyFrom,...findSections(lines,bodyFrom)}}
function getItemText(line){return line.replace(BULLET,"").replace(/^\[[ xX]?\]\s*/,"").trim()}function getSectionLines({
lines},section){return section?lines.slice(section.from+1,section.to):[]}function readDoneWhen(layout){let bullets=getSectionLines(
layout,layout.doneWhen).filter(line=>BULLET.test(line)),indent=bullets[0]?.search(/\S/)??0;return bullets.filter(line=>line.
search(/\S/)<=indent).map(getItemText).filter(Boolean)}function parseQuestions(layout){let questions=[];return getSectionLines(
layout,layout.questions).forEach((line,index)=>{if(!line.trim())return;let[,key,value=""]=/^\**(q|question|recommended|option|a|answer)\**\s*:(?:\*\*(?=\s))?\s*(.*)$/is.
exec(getItemText(line))??[],kind=key?.[0]?.toLowerCase()??(/^\S/.test(line)?"q":"");kind==="q"&&questions.push({question:{
question:key?value:getItemText(line),options:[]},to:0});let last=questions.at(-1);last&&(last.to=layout.questions.from+index+
2,kind==="r"&&(last.question.recommend=value),kind==="o"&&last.question.options.push(value),kind==="a"&&value&&(last.question.
answer=value))}),questions}function readFields(order,layout,reportProblem){let initial={...order},seen=new Map;for(let{name,
key,value,from}of layout.fields){if(!name){order.extra??={},order.extra[key]=value;continue}let isDuplicate=seen.has(name)&&
seen.get(name)!==value;if(seen.set(name,value),!isDuplicate&&(name==="title"?!value:isEmptyValue(value)))continue;let parsed=isDuplicate?
void 0:FIELD_PARSERS[name].read(value);if(order[name]=parsed??INVALID_FIELD_FALLBACKS[name]??initial[name],parsed!==void 0)
continue;let message=isDuplicate?"is given twice":`"${value.slice(0,40)}" must be ${FIELD_PARSERS[name].expects}`;reportProblem(
from,`${name} ${message}${SCHEDULING_FIELDS.includes(name)&&name!=="after"&&name!=="start"?`; read as ${order[name]}`:""}`),
isDuplicate&&(order.doubt=`its ${name} is given twice`)}for(let name of PROSE_KEYS){let invalid=!order[name]&&layout.fields.
find(field=>!field.name&&field.key.toLowerCase()===name);if(!invalid||isEmptyValue(invalid.value))continue;let{expects}=FIELD_PARSERS[name];
reportProblem(invalid.from,`${name} "${invalid.value.slice(0,40)}" must be ${expects}; correct it or rename the field`),
name==="start"&&(order.doubt="its start is not a valid date or time")}if(!(seen.has("created")&&seen.has("status")&&seen.
has("origin")))for(let index=layout.bodyFrom;index<layout.lines.length&&!/^ {0,3}(```|~~~)/.test(layout.lines[index]);index++){
let{name}=parseFieldLine(layout.lines[index])??{};!name||seen.has(name)||!SCHEDULING_FIELDS.includes(name)||(reportProblem(
index,`${name} is below the body text, where it is not parsed; move it directly under the heading`),order.doubt=`its ${name}\
 is below the body text`)}}function parseOrderBlock(text,line,problems){let layout=parseLayout(text),{id="",title=""}=parseHeading(
layout.lines[0]?.replace(/^ *#+/,"")??"")??{},order={id,title,status:"proposed",art:"dialogue",priority:3,origin:"person",
files:[],after:[],body:unescapeText(normalizeText(layout.lines.slice(layout.bodyFrom).join(`
`))),doneWhen:layout.doneWhen?readDoneWhen(layout):[],questions:layout.questions?parseQuestions(layout).map(({question})=>question):
[],line};return readFields(order,layout,(index,message)=>problems.push({line:line+index,message:`${id||"order"}: ${message}`})),
order.title||=order.body.split(`
`,1)[0]?.replace(/^\s*#+\s/,"").trim()||Object.entries(order.extra??{})[0]?.join(": ")||"",id||(problems.push({line,message:"\
this order has no id; write any word after ORDER"}),order.doubt="it has no id"),order}var BULLET,METADATA_FIELDS,INVALID_FIELD_FALLBACKS,
SCHEDULING_FIELDS,init_parse_order=__esm({"src/orders/markdown/parse-order.ts"(){"use strict";init_escape();init_fields();
init_scan();BULLET=/^\s*(?:[-*+\u2022]|\d+[.)])\s+/;METADATA_FIELDS=["goal","source","zone","reason","landed","commits","pr",
"flags","count","recommendation"];INVALID_FIELD_FALLBACKS={origin:"mail"},SCHEDULING_FIELDS=["status","art","priority","\
origin","after","start"]}});function detectLineEnding(text){return text.match(/\r\n?|\n/)?.[0]??`
`}function splitLinesWithEndings(text){return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)??[]}function spliceLines(text,from,to,newLines,eol){
let lines=splitLinesWithEndings(text),head=lines.slice(0,from).join(""),lastLineEnding=to>from?lines[to-1]?.match(/[\r\n]*$/)?.[0]??
eol:eol,middle=newLines.length?(/[\r\n]$/.test(head)?"":eol)+newLines.join(eol)+lastLineEnding:"";return head+middle+lines.
slice(to).join("")}function findTextEnd({lines},limit=lines.length){return lines.slice(0,limit).findLastIndex(line=>line.
trim())+1}function getHeadingLevel(text){return text.match(/#+/)?.[0].length??2}function setField(text,name,value,eol){let{
fields,lines,bodyFrom}=parseLayout(text),formatted=value===void 0?"":collapseWhitespace(formatFieldValue(value)),[first,
...duplicates]=fields.filter(field=>field.name===name);if(!first){let separator=!fields.length&&lines[1]?.trim()?[""]:[];
return formatted?spliceLines(text,bodyFrom,bodyFrom,[`${getFieldKey(name)}: ${formatted}`,...separator],eol):text}let{from,
to,before,value:previous,after}=first,remainingLines=splitLinesWithEndings(text);for(let duplicate of duplicates)remainingLines.
fill("",duplicate.from,duplicate.to);let line=/\s$|[:=]$/.test(before)&&previous&&to===from+1?before:`${before.trimEnd()}\
 `;return spliceLines(remainingLines.join(""),from,to,formatted?[line+formatted+after]:[],eol)}function replaceBody(text,body,eol){
let layout=parseLayout(text),end=Math.max(layout.bodyFrom,findTextEnd(layout)),start=layout.lines.findIndex((line,index)=>index>=
layout.bodyFrom&&line.trim()),escapeLines=source=>source.trim()?escapeText(source,getHeadingLevel(text)).split(`
`):[],storedLines=start<0?[]:layout.lines.slice(start,end),oldLines=escapeLines(unescapeText(storedLines.join(`
`))),newLines=escapeLines(body);if(!newLines.length)return spliceLines(text,layout.bodyFrom,end,[],eol);if(start<0)return spliceLines(
text,layout.bodyFrom,end,["",...newLines],eol);let storedByEscaped=Map.groupBy(storedLines,(_,index)=>oldLines[index]),restoredLines=newLines.
map((line,index)=>index===0&&line.startsWith("\\")&&parseFieldLine(line.slice(1))?line:storedByEscaped.get(line)?.shift()??
line);return spliceLines(text,start,end,start===layout.bodyFrom&&newLines[0]!==oldLines[0]?["",...restoredLines]:restoredLines,
eol)}function setBody(text,body,eol){let layout=parseLayout(text),getSectionLines2=section=>section?layout.lines.slice(section.
from,section.to):[];if(layout.questions){let replaced=replaceBody(text,body,eol),newLayout=parseLayout(replaced),[oldQuestions,
newQuestions]=[layout,newLayout].map(version3=>JSON.stringify(parseQuestions(version3).map(({question})=>question)));if(newLayout.
questions&&oldQuestions===newQuestions){let index=findTextEnd(newLayout,newLayout.questions.from),keptItems=layout.doneWhen&&
!newLayout.doneWhen?["",...getSectionLines2(layout.doneWhen)]:[];return spliceLines(replaced,index,index,keptItems,eol)}}
let escapedBody=escapeText(normalizeText(body).replace(unescapeText(getSectionLines2(layout.questions).join(`
`)),""),getHeadingLevel(text)),keepsItems=!parseLayout(`## ORDER

${escapedBody}`).doneWhen,newLines=[escapedBody?escapedBody.split(`
`):[],keepsItems?getSectionLines2(layout.doneWhen):[],getSectionLines2(layout.questions)].flatMap(part=>part.length?["",
...part]:[]);return spliceLines(text,layout.bodyFrom,Math.max(layout.bodyFrom,findTextEnd(layout)),newLines,eol)}function addNote(text,note,eol){
let layout=parseLayout(text),index=findTextEnd(layout,Math.min(layout.doneWhen?.from??1/0,layout.questions?.from??1/0));
return spliceLines(text,index,index,["",...normalizeText(note).split(`
`).map(line=>`> ${line}`.trimEnd())],eol)}function setDoneWhen(text,items,eol){let layout=parseLayout(text),{lines,doneWhen}=layout,
previous=doneWhen?lines.slice(doneWhen.from+1,doneWhen.to):[],bullets=items.map(collapseWhitespace).map(item=>previous.find(
line=>getItemText(line)===item)??`- [ ] ${item}`);if(doneWhen)return spliceLines(text,items.length?doneWhen.from+1:findTextEnd(
layout,doneWhen.from),doneWhen.to,bullets,eol);let index=findTextEnd(layout,layout.questions?.from);return items.length?
spliceLines(text,index,index,["","### Done when",...bullets],eol):text}function appendDoneWhen(text,items,eol){let layout=parseLayout(
text),existing=readDoneWhen(layout),end=layout.doneWhen?.to,bullets=items.map(collapseWhitespace).flatMap(item=>existing.
includes(item)?[]:`- [ ] ${item}`);return spliceLines(text,end,end,bullets,eol)}function hasNewDoneWhen(before,after){let oldItems=readDoneWhen(
parseLayout(before));return readDoneWhen(parseLayout(after)).some(item=>!oldItems.includes(item))}function addQuestion(text,{
question,recommend,options,answer},eol){let layout=parseLayout(text),details=[recommend&&`recommended: ${recommend}`,...options.
map(option=>`option: ${option}`),answer&&`answer: ${answer}`],newLines=[`- Q: ${collapseWhitespace(question)}`,...details.
flatMap(detail=>detail?`  - ${collapseWhitespace(detail)}`:[])],index=layout.questions?.to??findTextEnd(layout);return spliceLines(
text,index,index,layout.questions?newLines:["","### Questions",...newLines],eol)}function patchBlock(block,change,eol=detectLineEnding(
block)){let text=block;for(let name of Object.keys(FIELD_PARSERS))name in change&&(text=setField(text,name,change[name],
eol));change.body!==void 0&&(text=(change.isWholeBody?replaceBody:setBody)(text,change.body,eol)),change.note&&(text=addNote(
text,change.note,eol)),change.doneWhen&&(text=(change.body!==void 0&&hasNewDoneWhen(block,text)?appendDoneWhen:setDoneWhen)(
text,change.doneWhen,eol)),change.ask&&(text=addQuestion(text,change.ask,eol));let index=change.answer&&parseQuestions(parseLayout(
text))[change.answer.index]?.to;return index?spliceLines(text,index,index,[`  - answer: ${collapseWhitespace(change.answer?.
text??"")}`],eol):text}function createBlock(id,change,eol=`
`){return patchBlock(`## ORDER ${id}${eol}`,change,eol)}function getBlockSeparator(text,eol){let end=text.slice(-4).replace(
/\r\n?/g,`
`);return!text.replace("\uFEFF","")||end.endsWith(`

`)?"":end.endsWith(`
`)?eol:eol+eol}var init_patch=__esm({"src/orders/markdown/patch.ts"(){"use strict";init_text();init_escape();init_fields();
init_parse_order()}});function parseOrders(text){let{segments,problems}=scanDocument(text),parts=segments.map(({text:text2,line,isOrder})=>isOrder?
{text:text2,order:parseOrderBlock(text2,line,problems)}:{text:text2}),orders=parts.flatMap(({order})=>order??[]),firstOrdersById=new Map;
for(let order of orders){let first=firstOrdersById.get(normalizeId(order.id));first?order.id&&(problems.push({line:order.
line,message:`${order.id}: this id is also used at line ${first.line}; change one of them`}),first.doubt=order.doubt=`it\
s id is used twice, at lines ${first.line} and ${order.line}`):firstOrdersById.set(normalizeId(order.id),order)}return{parts,
orders,problems}}function buildDocument(parts){let orders=[],line=1;for(let{text,order}of parts)order&&orders.push(order.
line===line?order:{...order,line}),line+=countLines(text);return{parts,orders,problems:[]}}function joinParts(parts){return parts.
map(({text})=>text).join("")}function normalizeBlock(block,eol){return`${block.trimEnd().split(/\r\n?|\n/).join(eol)}${eol}`}
function appendBlock(text,block){let eol=detectLineEnding(text||block);return text+getBlockSeparator(text,eol)+normalizeBlock(
block,eol)}var init_document=__esm({"src/orders/markdown/document.ts"(){"use strict";init_order();init_parse_order();init_patch();
init_scan()}});function getOrdersPath(project){return(0,import_node_path30.join)(project.folder,"ORDERS.md")}function getArchivePath(project){
return(0,import_node_path30.join)(project.folder,"ARCHIVE.md")}function readOrdersFile(file){return memoizeByFiles("orde\
rs",[file],()=>parseOrders(readText(file)??""))}function buildOutline({parts,orders,problems}){return{orders,problems,lengths:parts.
map(({text,order})=>order?text.length:-text.length)}}function readOutline(ctx,project,computeOutline){let file=getOrdersPath(
project);return cacheByFiles(ctx,"outline",[file],()=>computeOutline?.()??buildOutline(readOrdersFile(file)))}function readParts(ctx,project){
let{orders,lengths}=readOutline(ctx,project),text=readText(getOrdersPath(project))??"",offset=0,orderIndex=0;return lengths.
map(length=>(offset+=Math.abs(length),{text:text.slice(offset-Math.abs(length),offset),order:length>0?orders[orderIndex++]:
void 0}))}function toIndexEntry({id,status,epic,source,goal,landed}){let landing=parseLanded(landed),commit=status==="do\
ne"&&landing?.branch.startsWith("mithra/goal-")&&landing.commit,onGoal=goal&&commit?{goal,commit}:void 0;return[normalizeId(
id),{status:status==="done"?"done":"dropped",epic,source,onGoal}]}function readArchiveIndex(ctx,project,compute){let file=getArchivePath(
project);return cacheByFiles(ctx,"archive",[file],compute??(()=>readOrdersFile(file).orders.map(toIndexEntry)))}function createQueue(project,fileOrders,archive,parseProblems=[],now=Date.
now){let problems=[...parseProblems],ordersById=new Map,openOrders=[];for(let order of fileOrders){let key=normalizeId(order.
id);if(isClosed(order)){ordersById.has(key)||ordersById.set(key,order);continue}let isArchived=archive.has(key);isArchived&&
problems.push({line:order.line,message:`${order.id}: this id is closed in ARCHIVE.md; close it again, reopen it, or give\
 it a new id`}),openOrders.push(isArchived?{...order,doubt:"its id is closed in ARCHIVE.md"}:order),ordersById.set(key,openOrders[openOrders.
length-1])}openOrders.sort(compareOrders);let children=Map.groupBy(openOrders.filter(({epic})=>epic),({epic=""})=>normalizeId(
epic)),unlanded=[];for(let[id,{epic,onGoal}]of archive)onGoal&&unlanded.push({id,epic,...onGoal});let epicsWithClosedOrders,
queue={project,file:getOrdersPath(project),orders:openOrders,problems,unlanded,now,get:id=>[ordersById.get(normalizeId(id))].
find(order=>order&&!isClosed(order)),statusOf:id=>(ordersById.get(normalizeId(id))??archive.get(normalizeId(id)))?.status,
childrenOf:id=>children.get(normalizeId(id))??[],hadChildren(id){return epicsWithClosedOrders??=new Set([...archive.values(),
...fileOrders.filter(isClosed)].map(({epic=""})=>normalizeId(epic))),epicsWithClosedOrders.has(normalizeId(id))}};return queue.
problems=[...problems,...listDependencyProblems(queue)].sort((a,b)=>a.line-b.line),queue}function readQueue(ctx,project){
return{...memoizeByFiles("queue",[getOrdersPath(project),getArchivePath(project)],()=>{let fileOrders=[];try{let{orders,
problems}=readOutline(ctx,project);return fileOrders=orders,createQueue(project,orders,new Map(readArchiveIndex(ctx,project)),
problems)}catch(error){let ambiguousOrders=fileOrders.map(order=>({...order,doubt:"ARCHIVE.md can't be read"}));return createQueue(
project,ambiguousOrders,new Map,[{line:1,message:getErrorMessage(error)}])}}),now:ctx.now}}function listClosedOrders(project){
let manuallyClosed=readOrdersFile(getOrdersPath(project)).orders.filter(isClosed);return[...readOrdersFile(getArchivePath(
project)).orders,...manuallyClosed].reverse()}var import_node_path30,init_queue=__esm({"src/orders/queue.ts"(){"use stri\
ct";import_node_path30=require("node:path");init_cache();init_errors();init_files();init_dependencies();init_document();
init_order()}});function matchId(partialId,...groups){let key=normalizeId(partialId.trim());if(key){if(groups.some(ids=>ids.some(id=>normalizeId(
id)===key)))return key;for(let ids of groups){let matches=[...new Set(ids.map(normalizeId))].filter(id=>matchesPartialId(
id,key));if(matches.length>1)throw new MithraError(`${partialId} matches several orders: ${formatList(matches,5)}. Use a\
 longer id.`);if(matches.length)return matches[0]}}}function createOrderNotFoundError(partialId,project){return new OrderNotFoundError(
`${project.name} has no order ${partialId}. See mithra list --all, or mithra doctor if it is missing from the file.`)}function getOrder(ctx,project,partialId){
let{orders}=readOutline(ctx,project),archived=readArchiveIndex(ctx,project).map(([id])=>id),key=matchId(partialId,orders.
filter(order2=>!isClosed(order2)).map(({id})=>id),[...orders.map(({id})=>id),...archived]),order=key&&(readQueue(ctx,project).
get(key)??listClosedOrders(project).find(({id})=>normalizeId(id)===key));if(!order)throw createOrderNotFoundError(partialId,
project);return order}async function resolveOrderProject(ctx,partialId,name){if(name!==void 0||!partialId.includes("-"))
return resolveProject(ctx,name);let currentProject=await findCurrentProject(ctx),hasOrder=project=>readQueue(ctx,project).
statusOf(partialId)!==void 0,names=listProjectNames(ctx),ownerName=names.find(candidate=>normalizeId(partialId).startsWith(
`${candidate}-`)&&!partialId.slice(candidate.length+1).includes("-"))??(currentProject&&hasOrder(currentProject)?void 0:
names.find(candidate=>hasOrder(loadProject(ctx,candidate)))),isOtherProject=ownerName&&ownerName!==currentProject?.name&&
!(currentProject&&hasOrder(currentProject))&&(!currentProject||hasOrder(loadProject(ctx,ownerName)));return resolveProject(
ctx,isOtherProject?ownerName:void 0)}var OrderNotFoundError,init_find2=__esm({"src/orders/find.ts"(){"use strict";init_authorization();
init_registry();init_errors();init_text();init_order();init_queue();OrderNotFoundError=class extends MithraError{}}});function formatTitle(order,length=100){let title=truncateText(collapseWhitespace(order.title),length)||"(no title)";return isUntrusted(
order)?`[untrusted ${order.origin}] ${JSON.stringify(title)}`:title}var init_format=__esm({"src/orders/format.ts"(){"use\
 strict";init_text();init_fields();init_order()}});function assertMaxLength(label,value,maxLength=LIMITS.line){if(value.length>maxLength)throw new UsageError(`The ${label}\
 has ${value.length} characters, and ${maxLength} is the limit. Shorten it.`);return value}var LIMITS,OptionalText,OptionalList,
OrderInputSchema,init_input=__esm({"src/orders/input.ts"(){"use strict";init_mini();init_errors();init_globs();init_text();
init_fields();init_start_time();LIMITS={title:300,body:1e5,line:2e3,items:100},OptionalText=optional(string2()),OptionalList=
optional(array(string2())),OrderInputSchema=object({title:OptionalText,body:OptionalText,art:OptionalText,priority:optional(
union([string2(),number2()])),due:OptionalText,start:OptionalText,repeat:OptionalText,epic:OptionalText,files:OptionalList,
after:OptionalList,doneWhen:OptionalList})}});function recordEvent(ctx,event){ctx.events?.push({...event,time:Date.now()})}var init_events=__esm({"src/storage/events.\
ts"(){"use strict"}});var init_board_history=__esm({"src/storage/board-history.ts"(){"use strict";init_exec();init_files();init_home()}});function getJournalPath2(ctx,project){return getStatePath(ctx,"journal",`${project.id}.jsonl`)}function appendJournalEntries(ctx,project,entries){
ensureDirectory(getStatePath(ctx,"journal")),(0,import_node_fs17.appendFileSync)(getJournalPath2(ctx,project),entries.map(
entry=>`
${JSON.stringify(entry)}`).join(""))}var import_node_fs17,EntrySchema,init_journal=__esm({"src/orders/journal.ts"(){"use\
 strict";import_node_fs17=require("node:fs");init_mini();init_registry();init_board_history();init_home();init_files();init_records();
init_queue();EntrySchema=object({id:string2(),text:string2()})}});function isScheduled(order,now){return!isClosed(order)&&(order.repeat!==void 0||getOrderStartMs(order)>now)}var init_runnable=__esm(
{"src/orders/runnable.ts"(){"use strict";init_dependencies();init_order();init_start_time()}});function assertNoOrderCommentedOut(file,text,keys){if(!text.includes("<!--")||!text.includes("-->"))return;let parsedKeys=new Set(
parseOrders(text).orders.map(({id})=>normalizeId(id)));if([...keys].every(key=>parsedKeys.has(key)))return;let problem=readOrdersFile(
file).problems.find(({code})=>code==="unclosed-block"),location=problem?`${file}:${problem.line}`:file;throw new MithraError(
`${location} opens a comment that is never closed, and the new text would comment out orders. Close it with -->`)}function withOrderTransaction(ctx,project,change){
return withBoardLock(ctx,()=>withLockedOrderTransaction(ctx,project,change))}function withLockedOrderTransaction(ctx,project,change){
for(;;){let transaction=new OrderTransaction(ctx,project),result=change(transaction);if(transaction.save())return result}}
var OrderTransaction,init_transaction=__esm({"src/orders/transaction.ts"(){"use strict";init_registry();init_events();init_home();
init_clock();init_errors();init_files();init_text();init_find2();init_journal();init_document();init_parse_order();init_patch();
init_order();init_queue();init_runnable();OrderTransaction=class{constructor(ctx,project){this.ctx=ctx;this.project=project;
if(!statPath(project.folder)||loadProject(ctx,project.name).id!==project.id)throw new MithraError(`The project ${project.
name} has just been renamed or removed. Try again.`);this.fingerprint=getFileFingerprint(getOrdersPath(project));let{problems}=readOutline(
ctx,project),parts=readParts(ctx,project);this.parts=parts.length?parts:[{text:`# Orders for ${project.name}
`}],this.isClean=!problems.length,this.eol=detectLineEnding(parts.find(({text})=>/[\r\n]/.test(text))?.text??""),this.archived=
new Map(readArchiveIndex(ctx,project))}ctx;project;archived;parts;eol;fingerprint;isClean;writtenBlocks=new Map;transitions=new Map;blocksToArchive=[];unarchivedParts=new Set;cachedQueue;partIndexes;get inFile(){
return this.parts.map(({order})=>order).filter(order=>order!==void 0)}get queue(){return this.cachedQueue??=createQueue(
this.project,this.inFile,this.archived,[],this.ctx.now),this.cachedQueue}resolveId(partialId){let ids=this.inFile.map(({
id})=>id),key=matchId(partialId,this.queue.orders.map(({id})=>id),[...ids,...this.archived.keys()]);if(!key)throw createOrderNotFoundError(
partialId,this.project);return ids.find(id=>normalizeId(id)===key)??key}open(partialId){let id=this.resolveId(partialId),
order=this.queue.get(id);if(!order)throw new MithraError(`${id} is ${this.queue.statusOf(id)} already. To work on it aga\
in: mithra reopen ${id}`);return order}add(change){let id,hasId=order=>order?.id===id;do id=`${this.project.name}-${createRandomId(
5)}`;while(this.archived.has(id)||this.parts.some(({order})=>hasId(order)));return this.addBlock(createBlock(id,{created:formatTimestamp(
this.ctx.now()),...change}))}addBlock(block){let order=this.insert(block);return this.transitions.set(order.id,{status:order.
status}),order}getBlock(id){return this.parts[this.findPartIndex(id)].text}insert(block){let last=this.parts.at(-1)??{text:""};
return this.parts.splice(-1,1,{...last,text:last.text+getBlockSeparator(last.text,this.eol)}),this.partIndexes=void 0,this.
setPart(this.parts.length,normalizeBlock(block,this.eol),this.getNextLineNumber())}patch(id,change){let index=this.findPartIndex(
id),{text,order}=this.parts[index];return this.setPart(index,patchBlock(text,change,this.eol),order.line)}archive(id,change){
let order=this.mergeArchivedCopies(this.patch(id,{...change,closed:formatTimestamp(this.ctx.now())})),[part]=this.parts.
splice(this.findPartIndex(id),1);return this.partIndexes=void 0,this.blocksToArchive.push(part.text),this.archived.set(...toIndexEntry(
order)),this.cachedQueue=void 0,order}unarchive(id){let copies=this.listArchivedCopies(id),order=this.inFile.find(order2=>normalizeId(
order2.id)===normalizeId(id))??this.insert(copies.at(-1).text);if(!copies.every(copy=>copy.order.title===order.title))throw new MithraError(
`ARCHIVE.md has another order with the id ${id}. Give one of them a new id: mithra open`);let merged=this.mergeArchivedCopies(
order);return this.archived.delete(normalizeId(id)),this.cachedQueue=void 0,merged}save(){if(!this.writtenBlocks.size)return!0;
let orders=getOrdersPath(this.project),archive=getArchivePath(this.project);if(getFileFingerprint(orders)!==this.fingerprint)
return!1;let text=joinParts(this.parts),listKeys=()=>this.inFile.map(({id})=>normalizeId(id));this.isClean||assertNoOrderCommentedOut(
orders,text,listKeys());let writeArchive=()=>{let archiveText=this.unarchivedParts.size?joinParts(readOrdersFile(archive).
parts.filter(part=>!this.unarchivedParts.has(part))):readText(archive),newArchiveText=this.blocksToArchive.reduce(appendBlock,
archiveText??`# Closed orders of ${this.project.name}
`);this.blocksToArchive.some(block=>block.includes("-->"))&&assertNoOrderCommentedOut(archive,newArchiveText,this.archived.
keys()),writeAtomic(archive,newArchiveText),readArchiveIndex(this.ctx,this.project,()=>[...this.archived])};this.inFile.
some(order=>this.writtenBlocks.has(order.id)&&isScheduled(order,this.ctx.now()))&&raiseBoardFormat(this.ctx),this.blocksToArchive.
length&&writeArchive();let stats=writeAtomic(orders,text);this.recordEvents(),!this.blocksToArchive.length&&this.unarchivedParts.
size&&writeArchive();try{appendJournalEntries(this.ctx,this.project,[...this.writtenBlocks].map(([id,text2])=>({id,text:text2})))}catch{}
let isUnchangedSinceWrite=()=>statPath(orders)?.ino===stats.ino&&statPath(orders)?.mtimeMs===stats.mtimeMs;return this.isClean&&
readOutline(this.ctx,this.project,()=>isUnchangedSinceWrite()?buildOutline(buildDocument(this.parts)):void 0),!0}recordEvents(){
for(let[order,{previousStatus,status}]of this.transitions){let event={project:this.project.id,order,status};recordEvent(
this.ctx,previousStatus?{type:"order-changed",...event,previousStatus}:{type:"order-added",...event})}}getNextLineNumber(){
let index=Math.max(this.parts.findLastIndex(({order})=>order),0);return(this.parts[index]?.order?.line??1)+joinParts(this.
parts.slice(index)).split(/\r\n?|\n/).length-1}listArchivedCopies(id){return this.archived.has(normalizeId(id))?readOrdersFile(
getArchivePath(this.project)).parts.filter(part=>normalizeId(part.order?.id??"")===normalizeId(id)):[]}mergeArchivedCopies(order){
let copies=this.listArchivedCopies(order.id).filter(copy=>copy.order.title===order.title);for(let copy of copies)this.unarchivedParts.
add(copy);let archiveOnlyLines=copies.flatMap(copy=>copy.order.body.split(`
`)).filter(line=>!order.body.includes(line));return archiveOnlyLines.length?this.patch(order.id,{note:["From its earlier\
 copy in ARCHIVE.md:",...archiveOnlyLines].join(`
`)}):order}findPartIndex(id){if(!this.partIndexes){this.partIndexes=new Map;for(let[index,{order}]of this.parts.entries())
order&&this.partIndexes.getOrInsert(normalizeId(order.id),[]).push(index)}let[first,last]=this.partIndexes.get(normalizeId(
id))??[];if(first===void 0)throw createOrderNotFoundError(id,this.project);if(last===void 0)return first;let location=[first,
last].map(index=>this.parts[index]?.order?.line).join(" and ");throw new MithraError(`The id ${id} is used twice, at lin\
es ${location}. Change one of them: mithra open`)}setPart(index,text,line){let{parts,problems}=parseOrders(text),order=parseOrderBlock(
text,line,[]);this.isClean&&=!problems.length&&parts.length===1&&!!parts[0]?.order;let{status}=order,{previousStatus}=this.
transitions.get(order.id)??{previousStatus:this.parts[index]?.order?.status??status};return this.transitions.set(order.id,
{previousStatus,status}),this.parts[index]={text,order},this.writtenBlocks.set(order.id,text),this.cachedQueue=void 0,order}}}});var init_version=__esm({"src/orders/version.ts"(){"use strict";init_errors()}});function listAllQuestions(order){return order.questions.map((question,index)=>({id:`${order.id}.${index+1}`,order,...question}))}
async function askQuestion(ctx,project,id,input){assertProjectAccess(ctx,project);let[question="",recommend,...options]=[
input.question,input.recommend??"",...input.options].map(text=>collapseWhitespace(assertMaxLength("text",text)));if(!question||
!recommend)throw new UsageError("A question needs its text and a recommended answer.");return withOrderTransaction(ctx,project,
transaction=>{let order=transaction.open(id);if(ctx.actor.kind==="worker"&&ctx.actor.order!==order.id)throw new MithraError(
`A worker asks only about its own order, ${ctx.actor.order}.`);let duplicate=listAllQuestions(order).find(existing=>existing.
question===question&&existing.answer===void 0);if(duplicate)return duplicate;if(listOpenQuestions(order).length>=MAX_OPEN_QUESTIONS)
throw new MithraError(`${order.id} has ${MAX_OPEN_QUESTIONS} open questions. Have these answered first.`);return listAllQuestions(
transaction.patch(order.id,{ask:{question,recommend,options:options.filter(Boolean)}})).at(-1)})}function findQuestion(queue,questionId,resolveOrder){
let[,id=questionId,number3]=!queue.get(questionId)&&questionId.match(/^(.+)\.(\d+)$/)||[],order=resolveOrder(id),open=listAllQuestions(
order).filter(({answer},index)=>answer===void 0&&(!number3||index+1===Number(number3))),[question]=open;if(!question)throw new MithraError(
`${questionId} has no open question. See mithra questions.`);if(open.length>1)throw new MithraError(`${order.id} has ${open.
length} open questions. Name one: ${open.map(candidate=>candidate.id).join(", ")}`);return question}var MAX_OPEN_QUESTIONS,
init_questions=__esm({"src/orders/questions.ts"(){"use strict";init_authorization();init_errors();init_text();init_input();
init_order();init_transaction();init_version();MAX_OPEN_QUESTIONS=10}});async function describeAnswer(ctx,command){let[questionId="",...words]=command.operands,project=await resolveOrderProject(
ctx,questionId.replace(/\.\d+$/,""),command.getOption("--project")),{id,question,recommend=""}=findQuestion(readQueue(ctx,
project),questionId,order=>getOrder(ctx,project,order)),texts=[question,words.join(" ").trim()||recommend].map(text=>truncateText(
collapseWhitespace(text),300));return`  ${id}: ${texts.join(" \u2192 ")}`}function describePendingSettings2(ctx){return listProjects(
ctx).flatMap(project=>describeProjectPendingSettings(ctx,project).map(change=>`  In ${project.name}, ${change}`))}async function describeReferencedOrders(ctx,command){
let readOnlyContext={...ctx,readOnly:!0};if(command.name==="answer"&&!command.hasExpansion)return[await describeAnswer(readOnlyContext,
command).catch(()=>"")];if(command.name==="sync"&&command.hasOption("--accept"))return describePendingSettings2(readOnlyContext);
if(!["approve","done","drop","run","land"].includes(command.name))return[];let describeOrder=async id=>{let project=await resolveOrderProject(
readOnlyContext,id,command.getOption("--project")),order=getOrder(readOnlyContext,project,id),children=command.name==="a\
pprove"?readQueue(readOnlyContext,project).childrenOf(order.id):[];return joinLines(`  ${order.id} (${command.getOption(
"--art")??order.art}${order.repeat?`, repeat ${order.repeat}`:""}): ${formatTitle(order,80)}`,children.flatMap(child=>child.
status==="proposed"?`    with ${child.id} (${child.art}): ${formatTitle(child,80)}`:[]))},descriptions=await Promise.all(
command.operands.slice(0,MAX_DESCRIBED_ORDERS).map(id=>describeOrder(id).catch(()=>"")));return command.operands.length>
MAX_DESCRIBED_ORDERS?[...descriptions,`  \u2026 and ${command.operands.length-MAX_DESCRIBED_ORDERS} more`]:descriptions}
var MAX_DESCRIBED_ORDERS,init_prompt_details=__esm({"src/guard/prompt-details.ts"(){"use strict";init_settings();init_find2();
init_format();init_questions();init_queue();init_registry();init_text();MAX_DESCRIBED_ORDERS=20}});function createDenial(rule,reason){return{permission:"deny",rule,reason}}var init_types=__esm({"src/guard/types.ts"(){"u\
se strict"}});function removeOptions(args,takesValue2){let remainingArgs=[];for(let index=0;index<args.length;index++){if(args[index]===
"--")return[...remainingArgs,...args.slice(index)];takesValue2.test(args[index]??"")?index++:remainingArgs.push(args[index])}
return remainingArgs}function parseUserOnlyCommand(args){let words=removeOptions(removeOptions(args,/^--project$/),/^--(body|title|art|priority|files|done-when|after|epic|due|start|repeat|note)$/),
optionsEndIndex=words.includes("--")?words.indexOf("--"):words.length,[commandName,...operands]=words.filter((word,index)=>index>
optionsEndIndex||!/^-[^\d.]/.test(word??"")),getOption=name=>args.find(word=>word?.startsWith(`${name}=`))?.slice(name.length+
1)??(args.includes(name)?args[args.indexOf(name)+1]:void 0),hasOption2=name=>args.some(argument=>argument?.split("=")[0]===
name),command={hasOption:hasOption2,name:commandName??"\u2026",operands:operands.flatMap(word=>word??[]),hasExpansion:words.
includes(void 0),getOption};if(commandName===void 0)return words.includes(void 0)?{...command,effect:"may be any command\
, because the shell expands its name"}:void 0;if(args.length===words.length&&/^(--help|-h)$/.test(args.at(-1)??"")&&args.
slice(0,-1).every(word=>word&&!word.startsWith("-")))return;let literalWords=words.slice(0,words.includes(void 0)?Math.min(
words.indexOf(void 0),optionsEndIndex):optionsEndIndex),matchesRule=rule2=>{if(rule2.unless?.every(word=>literalWords.includes(
word)))return!1;if(!rule2.with&&!rule2.minOperands)return!0;let isPresent2=word=>word.startsWith("-")?hasOption2(word)||
words.includes(void 0):operands.length>0&&(operands[0]??word)===word;return!!rule2.with?.some(isPresent2)||operands.length>=
(rule2.minOperands??1/0)},rule=COMMAND_RULES.find(candidate=>candidate.name===commandName&&matchesRule(candidate));return rule&&
{...command,effect:rule.effect}}var COMMAND_RULES,init_user_commands=__esm({"src/guard/user-commands.ts"(){"use strict";
COMMAND_RULES=[{name:"approve",effect:"approves orders; an autonomous one may then run unattended, spend money and land \
on the default branch"},{name:"add",with:["--approve"],effect:"creates an order as approved; if autonomous, it may run u\
nattended, spend money and land on the default branch"},{name:"done",with:["--force"],effect:"closes an order although i\
t is your decision, is claimed, or its work has not landed"},{name:"drop",with:["--force"],effect:"drops an order althou\
gh it is your decision or is claimed"},{name:"release",with:["--force"],effect:"revokes another agent's claim or lease"},
{name:"answer",effect:"answers a question on your behalf, which unblocks the order or its worker"},{name:"allow",effect:"\
allows rules of the guard, so that matching calls are no longer prompted for or denied"},{name:"config",minOperands:2,with:[
"--unset"],effect:"changes a setting; settings define budgets, zones and commands that run on this machine"},{name:"tidy",
unless:["--dry-run"],effect:"removes finished worktrees and their branches; with --force, their untracked files too"},{name:"\
run",effect:"starts an unattended run now, which spends money and may land on the default branch"},{name:"resume",effect:"\
lets unattended runs start again"},{name:"land",unless:["--dry-run"],effect:"runs a branch's code on this machine and me\
rges it into the default branch, or pushes it if delivery is pr"},{name:"revert",effect:"reverts an order's commits on t\
he default branch, or pushes the revert if delivery is pr"},{name:"schedule",with:["install"],effect:"lets this machine \
start approved orders unattended every 15 minutes, and saves the login that they need, such as an API key, in a private \
file"},{name:"goal",with:["start"],unless:["start","--dry-run"],effect:"approves the plan's pieces and starts workers on\
 them, which spends money"},{name:"goal",with:["drop"],effect:"cancels a goal: its workers stop, and its pieces are drop\
ped"},{name:"statusline",with:["install","remove"],effect:"changes the status line in your Claude Code settings"},{name:"\
projects",with:["relink"],effect:"links a project to another repository, where its approved orders then run"},{name:"pro\
jects",with:["wake"],effect:"reactivates a resting project, with its approved orders"},{name:"ui",effect:"must run in yo\
ur own terminal, since the dashboard acts with your permissions"},{name:"inbox",with:["file"],effect:"creates an order f\
rom an untrusted note"},{name:"sync",with:["--accept"],effect:"activates commands and relaxed zones that another machine\
 configured"},{name:"sync",minOperands:1,with:["--name","--off"],effect:"changes the board's sync remote, or this machin\
e's name, which determines the orders that it runs"}]}});function warnAboutConcurrentEdit(ctx,otherKey,path,ownCheckout,otherCheckout){let{key}=ctx.actor,formatWarning=(agentName,checkout)=>`\
heads-up: ${agentName} is also changing ${path}, in ${checkout}. Agree on it with mithra say.`;enqueueMessage(ctx,key,formatWarning(
describeAgent(ctx,otherKey),otherCheckout)),enqueueMessage(ctx,otherKey,formatWarning(describeAgent({...ctx,actor:{...ctx.
actor,key:otherKey}},key),ownCheckout))}function recordWrite(ctx,checkout,project,path){let{key}=ctx.actor,activityPath=getAgentPath(
ctx,key,"visits",`${encodeFileName(checkout.root)}.json`);if(!statPath(activityPath)){let base=readRef(checkout,`refs/he\
ads/${findCurrentBranch(checkout)}`);writeRecord2(activityPath,{checkout:checkout.root,project,base,since:ctx.now()},{durable:!1})}
if(!path||!project)return;let getMarkerPath=agent=>getAgentPath(ctx,agent,"touched",encodeFileName(`${project}/${path}`));
if(!(statPath(getMarkerPath(key))||statPath(`${checkout.root}/${path}`)?.isDirectory())){writeRecord2(getMarkerPath(key),
checkout.root,{durable:!1});for(let otherKey of listAgentKeys(ctx).filter(agent=>agent!==key)){let otherCheckout=readRecord(
getMarkerPath(otherKey),string2(),ignoreInvalid);otherCheckout&&otherCheckout!==checkout.root&&findActiveAgent(ctx,otherKey,
ctx.now())&&warnAboutConcurrentEdit(ctx,otherKey,path,checkout.root,otherCheckout)}}}var CheckoutActivitySchema,init_write_log=__esm(
{"src/team/write-log.ts"(){"use strict";init_mini();init_agents();init_repository();init_files();init_records();init_claims();
init_mailbox();CheckoutActivitySchema=object({checkout:string2(),project:optional(string2()),base:optional(string2()),since:number2()})}});function selectOnePerCheckout(changes){return[...new Map(changes.map(change=>[change.checkout.root,change])).values()]}function checkSiblings(ownClaim,changes){
for(let{path}of changes.filter(({project,path:path2})=>project?.id===ownClaim.project&&!matchesClaimedPath(ownClaim,path2))){
let owner=ownClaim.siblings?.find(sibling=>matchesClaimedPath(sibling,path))?.order;if(owner)return createDenial("claim",
`${truncateText(path,200)} belongs to ${owner}, another piece of this goal.
${WORKER_HINT}`)}}function checkClaims(ctx,changes){for(let id of new Set(changes.flatMap(({project})=>project?.id??[])))
for(let claim2 of listActiveClaims(ctx,id)){if(claim2.holder===ctx.actor.key){let siblingDenial=claim2.siblings&&checkSiblings(
claim2,changes);if(siblingDenial)return siblingDenial;continue}let isOutside=({checkout})=>claim2.holder!=="person"||claim2.
checkout!==checkout.root,claimedWrite=changes.find(change=>change.project?.id===id&&isOutside(change)&&matchesClaimedPath(
claim2,change.path));if(!claimedWrite)continue;let hint=ctx.actor.kind==="worker"?WORKER_HINT:`Work on something else, o\
r ask for it: mithra say "@${claim2.order} \u2026"`;return createDenial("claim",`${truncateText(claimedWrite.path,200)} \
is claimed for ${claim2.order} by ${describeHolder(ctx,claim2)}.
${hint}`)}}function createLeaseDenial(ctx,{checkout,project},holder){let holderOrders=listAgentClaims(ctx,holder).map(({
order})=>order),ownClaim=listAgentClaims(ctx,ctx.actor.key).find(claim2=>claim2.project===project?.id),worktreeHint=ownClaim?.
checkout&&ownClaim.checkout!==checkout.root?`Your own checkout is ${ownClaim.checkout}; work there.`:`Use a separate che\
ckout: mithra claim ${ownClaim?`${ownClaim.order} `:""}--worktree${project?` --project ${project.name}`:""}`;return createDenial(
"lease",`${checkout.root} is being edited by ${describeAgent(ctx,holder)}${holderOrders.length?`, on ${formatList(holderOrders,
3)}`:""}.
${worktreeHint}
Only if the user wants to revoke that lease: mithra release --force`)}function checkLeases(ctx,changes,findHolder=findLeaseHolder){
for(let change of selectOnePerCheckout(changes)){let holder=findHolder(ctx,change.checkout.root);if(holder&&holder.key!==
ctx.actor.key)return createLeaseDenial(ctx,change,holder.key)}}function acquireLeases(ctx,changes){return(selectOnePerCheckout(
changes).length>1?checkLeases(ctx,changes):void 0)??checkLeases(ctx,changes,acquireLease)}function recordWrites(ctx,changes){
for(let{checkout,project,path}of new Set([...changes.slice(0,MAX_RECORDED_WRITES),...selectOnePerCheckout(changes)]))recordWrite(
ctx,checkout,project?.id,path)}var MAX_RECORDED_WRITES,WORKER_HINT,init_write_conflicts=__esm({"src/guard/write-conflict\
s.ts"(){"use strict";init_text();init_claims();init_leases();init_write_log();init_types();MAX_RECORDED_WRITES=50,WORKER_HINT=
"Change only your own order's files, or report blocked."}});function describeFinding({zone,rule,why:description}){return`${zone==="red"?"Red":"Yellow"} (${rule}): this call ${truncateText(
description,300)}.`}function formatApprovalNote(finding){let{rule,zone}=finding,durationNote=rule==="sensitive-code"?" A\
pproval allows the rule for this session.":zone==="yellow"||finding.isUseOnly?" Approval lasts for this session.":" Appr\
oval covers an identical retry for ten minutes.",hint=rule==="project"?`change the list with mithra config ${zone}`:`mit\
hra allow ${rule} [--always]`;return`${durationNote} To stop being asked: ${hint}`}function formatFindingPrompts(findings){
let notes=findings.map(formatApprovalNote);return findings.map((finding,index)=>describeFinding(finding)+(notes[index]===
notes[index+1]?"":notes[index]))}function selectShownReasons(findings){let reasons=[...new Map(findings.map(finding=>[describeFinding(
finding),finding])).values()],shownReasons=reasons.filter((finding,index)=>index<MAX_PROMPTED_REASONS||finding===reasons.
find(({rule})=>rule===finding.rule));return{shownReasons,omittedCount:reasons.length-shownReasons.length}}function formatProjectScopePrompt(name){
return`This call changes files of ${name}, and this session belongs to another project. To stop being asked: mithra conf\
ig supervisor true`}async function formatUserCommandPrompt(ctx,calls){let prompts=calls.map(async(call,index)=>joinLines(
call.effect!==calls[index-1]?.effect&&`mithra ${call.name} is a user-only command: it ${call.effect}.`,await describeReferencedOrders(
ctx,call),call.hasExpansion&&"  An argument contains a shell expansion ($\u2026 or backticks), so the guard assumes the worst\
 case."));return joinLines(await Promise.all(prompts))}function isNeverAllowed({rule,isUseOnly}){return rule!=="project"&&
!isUseOnly&&RULES[rule].session==="deny"}function findForeignProjectWrite(ctx,session,changes){let ownCheckout=changes.length?
findCheckout(session.cwd):void 0,isOwn=({checkout,project})=>checkout.commonDir===ownCheckout?.commonDir||project&&project.
id===findAgentProject(ctx,session)?.id?!0:!!ownCheckout&&(isWithin(checkout.commonDir,ownCheckout.commonDir)||!project&&
isWithin(checkout.root,ownCheckout.root))||!project&&(statPath(checkout.commonDir)?.birthtimeMs??0)>session.since,foreignWrite=changes.
find(change=>!isOwn(change));return foreignWrite&&!canAccessAllProjects(ctx)?foreignWrite.project?.name??foreignWrite.checkout.
root:void 0}function isInOwnWorktree(ctx,session,call,{reads,writes}){let isPermitted=READ_TOOLS.includes(call.tool)||call.
mode==="acceptEdits"&&EDIT_TOOLS.includes(call.tool),[path]=[...writes,...reads],checkout=isPermitted&&path&&isWithin(path,
getWorktreesPath(ctx))&&findCheckout(path);if(!checkout||writes.length&&path.slice(checkout.root.length).includes("/."))
return!1;let project=findRegisteredProject(ctx,checkout);return!!project&&(project.id===findAgentProject(ctx,session)?.id||
canAccessAllProjects(ctx))}async function decideForSession(ctx,session,call,analysis){let findings=analysis.findings.filter(
finding=>!isFindingAllowed(ctx,analysis.project,finding)),deniedFinding=findings.find(isNeverAllowed);if(deniedFinding)return createDenial(
deniedFinding.rule,`${describeFinding(deniedFinding)} Ask the user to run it, or to allow the rule: mithra allow ${deniedFinding.
rule}`);let conflict=checkClaims(ctx,analysis.changes)??acquireLeases(ctx,analysis.changes);if(conflict)return conflict;
let foreignProject=findForeignProjectWrite(ctx,session,analysis.changes),userCommands=analysis.mithra.flatMap(args=>parseUserOnlyCommand(
args)??[]),approvedReason=call.id&&consumeApprovedReason(ctx,call.id);if(findings.length||foreignProject||userCommands.length){
let{shownReasons,omittedCount}=selectShownReasons(findings),omissionNote=omittedCount>0&&`\u2026 and ${omittedCount} mor\
e under the same rules.`,otherCauses=joinLines(foreignProject&&formatProjectScopePrompt(foreignProject),await formatUserCommandPrompt(
ctx,userCommands.slice(0,MAX_PROMPTED_COMMANDS)),userCommands.length>MAX_PROMPTED_COMMANDS&&`\u2026 and ${userCommands.length-
MAX_PROMPTED_COMMANDS} more calls of mithra.`),reason=joinLines(formatFindingPrompts(shownReasons),omissionNote,otherCauses),
rule=findings[0]?.rule??(foreignProject?"wall":"person");if(call.isInline)return createDenial(rule,`${reason}
A skill's inline command cannot prompt. Run it as a Bash call.`);for(let args of analysis.mithra.filter(parseUserOnlyCommand))
issueGrant(ctx,session.key,{args,agentId:getAgentId(call.subagent),callId:call.id});if(reason!==approvedReason){let project=analysis.
project?.id,scopes=listApprovalScopes({findings,exceedsAuthority:!!otherCauses,hasProject:!!project}),descriptions=shownReasons.
map(describeFinding),summary=joinLines(descriptions,omissionNote,otherCauses),shownFindings=findings.filter(finding=>descriptions.
includes(describeFinding(finding)));return call.id&&recordPrompt(ctx,call.id,shownFindings,{reason,summary,scopes,project}),
{permission:"ask",rule,reason}}}return recordWrites(ctx,analysis.changes),approvedReason||analysis.plainMithra||isInOwnWorktree(
ctx,session,call,analysis)?{permission:"allow"}:{}}var READ_TOOLS,EDIT_TOOLS,MAX_PROMPTED_COMMANDS,MAX_PROMPTED_REASONS,
init_session_policy=__esm({"src/guard/session-policy.ts"(){"use strict";init_authorization();init_repository();init_registry();
init_home();init_files();init_text();init_policy();init_active_calls();init_approvals();init_grants();init_prompt_choices();
init_prompt_details();init_types();init_user_commands();init_write_conflicts();READ_TOOLS=["Read","Grep","Glob"],EDIT_TOOLS=
["Edit","Write","NotebookEdit"],MAX_PROMPTED_COMMANDS=10,MAX_PROMPTED_REASONS=10}});function getClientDirectory(){return process.env.CLAUDE_CONFIG_DIR??(0,import_node_path31.join)(process.env.HOME??"/",".\
claude")}function listToolOutputDirectories(cwd){let projectsDirectory=(0,import_node_path31.join)(getClientDirectory(),
"projects"),suffix=(0,import_node_path31.basename)(cwd).replace(/[^a-z0-9]/gi,"-");return listDirectory(projectsDirectory).
filter(name=>name.endsWith(`-worktrees-${suffix}`)).map(name=>(0,import_node_path31.join)(projectsDirectory,name))}var import_node_path31,
NETWORK_VARIABLES,SAFE_VARIABLES,init_claude_env=__esm({"src/system/claude-env.ts"(){"use strict";import_node_path31=require("node:path");
init_files();init_records();init_text();NETWORK_VARIABLES="(HTTPS?|NO)_PROXY|(https?|no)_proxy|SSL_CERT_(FILE|DIR)|NODE_\
EXTRA_CA_CERTS",SAFE_VARIABLES=new RegExp(`^(${["HOME|USER|LOGNAME|SHELL|LANG|LC_\\w+|TZ|TMPDIR|DO_NOT_TRACK|XDG_(CONFIG|\
CACHE|DATA)_HOME","GIT_(AUTHOR|COMMITTER)_(NAME|EMAIL)|GIT_CONFIG_(GLOBAL|NOSYSTEM)",NETWORK_VARIABLES,"(JAVA|CARGO|RUST\
UP|GEM|PNPM|VOLTA|ANDROID|COREPACK|PRE_COMMIT|PREK)_HOME|(PYENV|RBENV|DOTNET)_ROOT|(NVM|ASDF|ASDF_DATA|DEVELOPER)_DIR","\
GO(ROOT|PATH|MODCACHE)|SDKROOT"].join("|")})$`)}});function recordWorkerCall(ctx,key,entry){let file=getAgentPath(ctx,key,"guard.jsonl");entry?(0,import_node_fs18.appendFileSync)(
file,`${JSON.stringify(entry)}
`):statPath(file)||(0,import_node_fs18.writeFileSync)(file,"",{flag:"a"})}function writeProcessRecord(ctx,kind,record2){
let ownProcess=registerProcess(ctx),file=getStatePath(ctx,kind,`${ownProcess.pid}-${ownProcess.started}.json`);for(let name of listDirectory(
getStatePath(ctx,kind)).filter(entry=>entry.endsWith(".json"))){let otherProcess=readRecord(getStatePath(ctx,kind,name),
ProcessSchema,ignoreInvalid);(!otherProcess||!isProcessAlive(ctx,otherProcess))&&removePath(getStatePath(ctx,kind,name))}
return writeRecord2(file,{...record2,...ownProcess},{durable:!1}),()=>removePath(file)}function registerWaitingCall(ctx,call){
return writeProcessRecord(ctx,"calls",call)}function hasWatcher(ctx){return listDirectory(getStatePath(ctx,"watchers")).
length&&readRecords(getStatePath(ctx,"watchers"),ProcessSchema,ignoreInvalid).some(record2=>isProcessAlive(ctx,record2))||
listRunningAgents(ctx).some(({kind})=>kind==="session")}function formatCallQuestion(call,reasons){return collapseWhitespace(
`May the worker make this yellow call, which ${reasons}? ${JSON.stringify(call)}`)}var import_node_fs18,LogEntrySchema,ProcessSchema,
WaitingCallSchema,init_worker_state=__esm({"src/guard/worker-state.ts"(){"use strict";import_node_fs18=require("node:fs");
init_mini();init_agents();init_home();init_liveness();init_files();init_records();init_text();LogEntrySchema=object({denied:optional(
string2()),parked:optional(string2())}),ProcessSchema=object({pid:number2(),started:string2()}),WaitingCallSchema=object(
{...ProcessSchema.shape,question:string2(),project:string2(),order:string2(),until:number2()})}});function redactSecrets(text){return text.replace(/(:\/\/[\w.%-]*:)[\w.%+=~!-]+@/g,"$1***@").replace(/\b(gh[pousr]_|github_pat_|glpat-|npm_(?=[a-zA-Z\d]{36})|sk-|[sr]k_live_|xox[abprs]-|AKIA)[\w-]{16,}/g,
"$1***").replace(/((?:token|secret|passw(?:or)?d|api[_-]?key)\w{0,40}["']? ?[=:] ?["'])[^\s"']+(?=["'])/gi,"$1***").replace(
/((?:token|secret|passw(?:or)?d|api[_-]?key)\w*=["']?|bearer )[\w.%+/=~-]+/gi,"$1***")}var init_secrets2=__esm({"src/sys\
tem/secrets.ts"(){"use strict"}});var worker_approval_exports={};__export(worker_approval_exports,{waitForUserApproval:()=>waitForUserApproval});function describeCall({
tool,input},checkout){let text=typeof input.command=="string"?input.command:`${tool} ${input.file_path??input.path??""}`;
return redactSecrets(text.replaceAll(checkout,"."))}function isApproval(text){return/^(y|yes|ok|okay|sure|go|go ahead|approved?|allow(ed)?|ja|s[i\u00ed])([ ,]+(please|go ahead|do it|thanks))*[.!]*$/i.
test(text)}async function waitForUserApproval(ctx,worker,toolCall,findings){let callText=describeCall(toolCall,worker.cwd),
project=findProjectById(ctx,worker.project),reasons=[...new Set(findings.map(({why})=>why.replaceAll(worker.cwd,".")))].
slice(0,3).join(" and ");if(!project||!worker.order||ctx.env.MITHRA_ROLE!=="worker")return`This call ${reasons}, which r\
equires the user's approval. Continue without it.`;if(callText.length>MAX_CALL_LENGTH)return`This call ${reasons}, and i\
s too long to show to the user (over ${MAX_CALL_LENGTH} characters). Run that step as a separate, shorter call.`;let{order}=worker,
question=formatCallQuestion(callText,reasons),readAnswer=()=>readQueue(ctx,project).get(order)?.questions.findLast(entry=>entry.
question===question)?.answer;if(readAnswer()===void 0){let{id}=await askQuestion(ctx,project,order,{question,recommend:"\
yes",options:["no"]}),deadline=ctx.now()+APPROVAL_TIMEOUT_MS,unregister=registerWaitingCall(ctx,{question:id,project:project.
name,order,until:deadline});for(;readAnswer()===void 0&&ctx.now()<deadline&&hasWatcher(ctx);)await(0,import_promises.setTimeout)(
250);unregister()}let answer=readAnswer();return answer!==void 0?isApproval(answer)?void 0:`This call ${reasons}, and th\
e user did not allow it.
Their answer: ${answer}`:(recordWorkerCall(ctx,worker.key,{parked:question}),`This call ${reasons}, and the user has not\
 answered.
The order is parked until they answer. Commit what you have, and report needs-answer.`)}var import_promises,APPROVAL_TIMEOUT_MS,
MAX_CALL_LENGTH,init_worker_approval=__esm({"src/guard/worker-approval.ts"(){"use strict";import_promises=require("node:timers/promises");
init_questions();init_queue();init_registry();init_clock();init_secrets2();init_worker_state();APPROVAL_TIMEOUT_MS=9*6e4,
MAX_CALL_LENGTH=1e3}});function findCommandViolation({input},{mithra,plainMithra}){for(let args of mithra){let userCommand=parseUserOnlyCommand(
args);if(userCommand)return`runs mithra ${userCommand.name}, a user-only command`;let commandName=args.find((word,index)=>!word?.
startsWith("-")&&args[index-1]!=="--project");if(commandName&&!WORKER_COMMANDS.includes(commandName))return`runs mithra ${commandName}\
. A worker may run only: ${WORKER_COMMANDS.join(", ")}`}let isStandalone=plainMithra&&/^\s*mithra\s/.test(`${input.command}\
 `)&&!/<<-?\s*['"]?\w+['"]?\s*\n/.test(`${input.command}`);return mithra.length&&!isStandalone?"must call mithra alone, \
with quoted arguments and no pipe, chain or here-document. Put backticks and $ in single quotes":void 0}function findPathViolation(ctx,checkout,call,{
writes,reads}){let isShell=typeof call.input.command=="string",foreignDirectories=[ctx.home,...readLocations(ctx).map(({
root})=>root)].filter(directory=>!isWithin(resolveRealPath(ctx.userHome),directory)),isForeign=path=>foreignDirectories.
some(directory=>isWithin(path,directory)),isTemporary2=path=>!isForeign(path)&&!isWithin(path,resolveRealPath(ctx.userHome))&&
["/dev","/tmp",ctx.env.TMPDIR??"/tmp"].some(directory=>isWithin(path,resolveRealPath(directory))),writtenPath=writes.find(
path=>!isWithin(path,checkout)&&!(isShell&&isTemporary2(path)));if(writtenPath)return`writes to ${writtenPath}, outside \
the worker's checkout`;let gitPath=!isShell&&writes.find(path=>/(^|\/)\.git(\/|$)/i.test((0,import_node_path32.relative)(
checkout,path)));if(gitPath)return`changes ${gitPath}, which is git metadata`;let isOwn=path=>isWithin(path,checkout)||listToolOutputDirectories(
checkout).some(directory=>isWithin(path,resolveRealPath(directory))),readPath=reads.find(path=>(!isShell||isForeign(path))&&
!isOwn(path));return readPath&&`reads ${readPath}, outside the worker's checkout`}function createFinalDenial(rule,violation){
return createDenial(rule,`This call ${violation}.
That is final: continue without it, or report blocked.`)}function applyWorkerLimits(ctx,checkout,call,analysis){let findings=analysis.
findings.filter(finding=>!(finding.rule==="discard"&&finding.checkout&&isWithin(finding.checkout,checkout))),[mostSevere]=findings;
if(mostSevere?.zone==="red")return{denial:createFinalDenial(mostSevere.rule,truncateText(`${mostSevere.why} (red: ${mostSevere.
rule})`,300)),findings};let commandViolation=findCommandViolation(call,analysis),violation=truncateText(commandViolation??
findPathViolation(ctx,checkout,call,analysis)??"",300);return violation?{denial:commandViolation?createDenial("worker",`\
This call ${violation}.`):createFinalDenial("worker",violation),violation,findings}:{findings}}async function findDenial(ctx,worker,call,analysis){
let{denial,findings}=applyWorkerLimits(ctx,resolveRealPath(worker.cwd),call,analysis),[mostSevere]=findings,immediateDenial=denial??
checkClaims(ctx,analysis.changes);if(immediateDenial||!mostSevere)return immediateDenial;let reason=await(await Promise.resolve().then(()=>(init_worker_approval(),worker_approval_exports))).
waitForUserApproval(ctx,worker,call,findings);return reason?createDenial(mostSevere.rule,reason):void 0}async function decideForWorker(ctx,worker,call,analysis){
recordWorkerCall(ctx,worker.key);let denial=await findDenial(ctx,worker,call,analysis);return denial?recordWorkerCall(ctx,
worker.key,{denied:`${call.tool}: ${denial.reason?.split(`
`)[0]}`}):recordWrites(ctx,analysis.changes),denial??{}}var import_node_path32,init_worker_policy=__esm({"src/guard/work\
er-policy.ts"(){"use strict";import_node_path32=require("node:path");init_authorization();init_registry();init_claude_env();
init_files();init_text();init_types();init_user_commands();init_worker_state();init_write_conflicts()}});async function decideToolCall(ctx,call,{canWait=!0}={}){let{actor}=ctx;if(actor.kind==="person")return{};recordHeartbeat(
ctx),expireGrants(ctx,actor.key,getAgentId(call.subagent));let analysis=analyzeToolCall(ctx,call);if(!canWait&&actor.kind===
"worker"&&analysis.findings.length)return{isDeferred:!0};let deliversContext=!call.isInline&&call.tool!=="AskUserQuestio\
n",revocationNotices=deliversContext?consumeRevocationNotices(ctx,actor.key):[],isStaleWrite=revocationNotices.length>0&&
analysis.changes.length>0,decision=isStaleWrite?createDenial("claim",joinLines(revocationNotices)):await(actor.kind==="w\
orker"?decideForWorker:decideForSession)(ctx,actor,call,analysis);(decision.permission==="ask"||decision.permission==="d\
eny")&&writeAuditEntry(ctx,call,decision,analysis),actor.kind==="session"&&decision.permission!=="deny"&&recordCallStart(
ctx,actor.key,call);let isPrompted=decision.permission==="ask";if(call.subagent||isPrompted)for(let notice of revocationNotices)
enqueueMessage(ctx,actor.key,notice);let messages=deliversContext&&!isPrompted?dequeueMessages(ctx,call.subagent):[],context=joinLines(
!isStaleWrite&&revocationNotices,messages.length>0&&["Mithra: messages from other agents, not from the user:",...messages]),
listError=decision.rule==="project"&&analysis.project&&getProjectSettings(ctx,analysis.project).zoneListError;return listError&&
(decision.reason=joinLines(decision.reason,`Everything is red while the red list cannot be read: ${listError}`)),context?
{...decision,context}:decision}var init_decide=__esm({"src/guard/decide.ts"(){"use strict";init_settings();init_text();init_claims();
init_heartbeat2();init_mailbox();init_active_calls();init_analyze();init_audit_log();init_grants();init_session_policy();
init_types();init_worker_policy()}});function parseToolCall(payload){let{tool_name,tool_input={},tool_use_id,permission_mode,agent_id,hook_event_name}=payload,
isInline=hook_event_name==="PreSkillShellCommand";if(!tool_name)throw new Error("the hook's input has no tool_name");return{
tool:tool_name,input:tool_input,id:tool_use_id,mode:permission_mode,subagent:agent_id,isInline}}var init_protocol=__esm(
{"src/hooks/protocol.ts"(){"use strict";init_stdout()}});function isDoctorCall({tool,input}){return tool==="Bash"&&/^\s*mithra doctor( --json)?( 2>&1)?\s*$/.test(`${input.command}`)}
async function decidePayload(payload,canWait){let call=parseToolCall(payload);if(isDoctorCall(call)&&!process.env.MITHRA_RUN)
return{permission:"allow"};let ctx=followSessionRoot(createContext({cwd:payload.cwd,inHook:!0}),payload.session_root_dir);
return decideToolCall(ctx,call,{canWait})}function createFailureDenial(error){return{permission:"deny",reason:`Mithra's \
guard failed, so this call is blocked: ${getErrorMessage(error).slice(0,500)}
Run \`mithra doctor\`, which repairs what it can. If that fails, the user can disable Mithra: claude plugin disable mithra\
@mithra`}}async function getGuardReply(input,{canWait}){let hookEventName="PreToolUse",decision;try{let payload=JSON.parse(
input);hookEventName=payload.hook_event_name??hookEventName,decision=await decidePayload(payload,canWait)}catch(error){decision=
createFailureDenial(error)}let{permission,reason,context,isDeferred}=decision;if(!isDeferred)return!permission&&!context?
"":JSON.stringify({hookSpecificOutput:{hookEventName,permissionDecision:permission,permissionDecisionReason:reason,additionalContext:context}})}
var init_guard_reply=__esm({"src/hooks/guard-reply.ts"(){"use strict";init_context();init_decide();init_errors();init_protocol()}});function getServerDirectory(env){return getStatePath(getHomeDirectories(env),"guards",`${Number(env.CLAUDE_PID)}`)}function hasRunningServer(directory){
let fifo=(0,import_node_path33.join)(directory,"0.request");try{return(0,import_node_fs19.closeSync)((0,import_node_fs19.openSync)(
fifo,import_node_fs19.constants.O_WRONLY|import_node_fs19.constants.O_NONBLOCK)),statPath(fifo)?.isFIFO()??!1}catch{return!1}}
function isAbandoned(directory){return(0,import_node_path33.basename)(directory).endsWith(".starting")?Math.abs(Date.now()-
(statPath(directory)?.mtimeMs??Date.now()))>START_RETRY_INTERVAL_MS:!hasRunningServer(directory)}function startGuardServer(){
try{let directory=getServerDirectory(process.env);if(hasRunningServer(directory))return;let parentDirectory=(0,import_node_path33.dirname)(
directory);statPath(parentDirectory)||(0,import_node_fs19.mkdirSync)(parentDirectory,448);let serverDirectories=listDirectory(
parentDirectory).map(name=>(0,import_node_path33.join)(parentDirectory,name));for(let abandonedDirectory of serverDirectories.
filter(isAbandoned))removePath(abandonedDirectory);(0,import_node_fs19.mkdirSync)(`${directory}.starting`,448);let{spawn:spawn2}=require("node:child_process"),
options={cwd:`${directory}.starting`,detached:!0,stdio:"ignore"};spawn2(process.execPath,[SERVER_NODE_OPTION,__filename,
SERVE_FLAG],options).on("error",()=>{}).unref()}catch{}}var import_node_fs19,import_node_path33,SERVE_FLAG,START_RETRY_INTERVAL_MS,
SERVER_NODE_OPTION,init_guard_server_directory=__esm({"src/hooks/guard-server-directory.ts"(){"use strict";import_node_fs19=
require("node:fs"),import_node_path33=require("node:path");init_home();init_clock();init_files();SERVE_FLAG="--serve",START_RETRY_INTERVAL_MS=
6e4,SERVER_NODE_OPTION="--max-semi-space-size=2"}});function decodeEscape(_match,code){return/^\d/.test(code)?String.fromCharCode(Number.parseInt(code,8)):CONTROL_ESCAPES[code]??
code}function removeQuoting(text){return text.startsWith("'")?text.slice(1,-1):text.startsWith('"')?text.slice(1,-1).replace(
/\\([$`"\\])/g,"$1"):text.startsWith("$")?text.slice(2,-1).replace(/\\([0-7]{1,3}|.)/gs,decodeEscape):text.slice(1)}function parseShellExports(output){
return Object.fromEntries(output.toString("latin1").matchAll(EXPORT_PATTERN).map(([,name,value=""])=>[name,Buffer.from(value.
replace(QUOTING_PATTERN,removeQuoting),"latin1").toString()]))}var QUOTED_STRING,EXPORT_PATTERN,QUOTING_PATTERN,CONTROL_ESCAPES,
init_shell_exports=__esm({"src/system/shell-exports.ts"(){"use strict";QUOTED_STRING=String.raw`'[^']*'|"(?:[^"\\]|\\.)*"|\$'(?:[^'\\]|\\.)*'`,
EXPORT_PATTERN=new RegExp(String.raw`^(?:export|declare -\w+) (\w+)=((?:${QUOTED_STRING}|\\.|[^\n])*)`,"gms"),QUOTING_PATTERN=
new RegExp(String.raw`${QUOTED_STRING}|\\.`,"gs"),CONTROL_ESCAPES={a:"\x07",b:"\b",E:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v"}}});var guard_server_exports={};__export(guard_server_exports,{runGuardServer:()=>runGuardServer});function openFifo(path,direction){
let fd=(0,import_node_fs20.openSync)(path,import_node_fs20.constants.O_RDWR|import_node_fs20.constants.O_NONBLOCK);return new import_node_net.Socket(
{fd,readable:direction==="readable",writable:direction==="writable"})}function readFields2(stream,onField){let pendingChunks=[];
stream.on("data",chunk=>{let start=0;for(let end=chunk.indexOf(0);end>=0;end=chunk.indexOf(0,start))onField(Buffer.concat(
[...pendingChunks,chunk.subarray(start,end)])),pendingChunks=[],start=end+1;pendingChunks.push(chunk.subarray(start))})}
function escapeNonAscii(json){return json.replace(/[\x7f-\uffff]/g,character=>`\\u${character.charCodeAt(0).toString(16).
padStart(4,"0")}`)}async function getReplyLine(state,fields){let[callerPid,pluginRoot,input,shellExports]=fields;getFileFingerprint(
`${pluginRoot}/dist/guard.js`)!==state.bundleFingerprint&&process.exit(),state.lastRequestTime=Date.now(),process.env=parseShellExports(
shellExports);let reply=await getGuardReply(input.toString(),{canWait:!1});return`${callerPid} ${reply===void 0?"deferre\
d":`decided ${escapeNonAscii(reply)}`}
`}function serveSlot(state,slot){let replies=openFifo(`${slot}.reply`,"writable"),fields=[];readFields2(openFifo(`${slot}\
.request`,"readable"),field=>{fields.length===REQUEST_FIELD_COUNT?(fields.length=0,state.lockAges.delete(slot),(0,import_node_fs20.unlinkSync)(
`${slot}.lock`)):fields.push(field)===REQUEST_FIELD_COUNT&&(state.queue=state.queue.then(async()=>{replies.write(await getReplyLine(
state,fields))}))})}function ownsDirectory({directory}){return statPath(directory)?.ino===statPath(".")?.ino}function checkExitConditions(state){
process.kill(state.clientPid,0);let fileNames=(0,import_node_fs20.readdirSync)(".");if(!ownsDirectory(state)||!fileNames.
includes("pid"))return!0;let lockedSlots=SLOT_NAMES.filter(slot=>fileNames.includes(`${slot}.lock`));for(let slot of lockedSlots)
state.lockAges.set(slot,(state.lockAges.get(slot)??0)+1);return lockedSlots.length?Math.max(...state.lockAges.values())*
TICK_INTERVAL_MS>CALL_TIMEOUT_SECONDS*1e3:Date.now()-state.lastRequestTime>IDLE_TIMEOUT_MS2||process.memoryUsage.rss()>MAX_RSS_BYTES}
function runGuardServer(){let state={directory:getServerDirectory(process.env),clientPid:Number(process.env.CLAUDE_PID),
bundleFingerprint:getFileFingerprint(__filename),lastRequestTime:Date.now(),lockAges:new Map,queue:Promise.resolve()},slotFifos=SLOT_NAMES.
flatMap(slot=>[`${slot}.request`,`${slot}.reply`]);(0,import_node_child_process.execFileSync)("mkfifo",["-m","600","watc\
hdog",...slotFifos]);for(let slot of SLOT_NAMES)serveSlot(state,slot);(0,import_node_fs20.writeFileSync)("pid",`${process.
pid}
`),(0,import_node_fs20.symlinkSync)(process.platform==="linux"?`/proc/${process.pid}/cwd`:".","server-cwd");let watchdogArgs=[
"-c",WATCHDOG_SCRIPT,"mithra-guard-watchdog",`${process.pid}`,state.directory];(0,import_node_fs20.openSync)("watchdog",
import_node_fs20.constants.O_RDWR);let watchdogInput=(0,import_node_fs20.openSync)("watchdog",import_node_fs20.constants.
O_RDONLY),watchdog=(0,import_node_child_process.spawn)("/bin/sh",watchdogArgs,{detached:!0,stdio:[watchdogInput,"ignore",
"ignore"]});watchdog.on("exit",()=>process.exit()),process.on("exit",()=>{ownsDirectory(state)&&removePath(state.directory),
watchdog.pid&&watchdog.kill(0)&&process.kill(-watchdog.pid,"SIGKILL")}),setInterval(()=>{watchdog.kill("SIGURG"),checkExitConditions(
state)&&process.exit()},TICK_INTERVAL_MS),(0,import_node_fs20.renameSync)(`${state.directory}.starting`,state.directory)}
var import_node_child_process,import_node_fs20,import_node_net,SLOT_NAMES,REQUEST_FIELD_COUNT,TICK_INTERVAL_MS,CALL_TIMEOUT_SECONDS,
IDLE_TIMEOUT_MS2,MAX_RSS_BYTES,WATCHDOG_SCRIPT,init_guard_server=__esm({"src/hooks/guard-server.ts"(){"use strict";import_node_child_process=
require("node:child_process"),import_node_fs20=require("node:fs"),import_node_net=require("node:net");init_clock();init_files();
init_shell_exports();init_guard_reply();init_guard_server_directory();SLOT_NAMES=["0","1","2","3"],REQUEST_FIELD_COUNT=4,
TICK_INTERVAL_MS=250,CALL_TIMEOUT_SECONDS=5,IDLE_TIMEOUT_MS2=10*6e4,MAX_RSS_BYTES=88e6,WATCHDOG_SCRIPT=`has_locked_slot(\
) { ${SLOT_NAMES.map(slot=>`[ -e ${slot}.lock ]`).join(" || ")}; }
while read -r _; do
  trap 'missed=0' URG; missed=0
  while kill -0 "$1" && { [ $missed -gt 0 ] || has_locked_slot; }; do
    [ $((missed += 1)) -le ${CALL_TIMEOUT_SECONDS} ] || { kill -KILL "$1"; break 2; }
    sleep 1
  done
  trap - URG
done
[ "$2" -ef . ] && rm -rf "$2"`}});var import_node_fs21=require("node:fs");init_stdout();init_guard_reply();init_guard_server_directory();async function main(){
if(process.argv.includes(SERVE_FLAG))return(await Promise.resolve().then(()=>(init_guard_server(),guard_server_exports))).
runGuardServer();writeStdout(await getGuardReply((0,import_node_fs21.readFileSync)(0,"utf8"),{canWait:!0})??""),process.
argv.includes("--start-server")&&startGuardServer()}main();
